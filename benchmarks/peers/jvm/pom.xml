<?xml version="1.0" encoding="UTF-8"?>
<!-- Only fetches the peers' jars. It is no module of the build, and nothing here is shipped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.logit</groupId>
  <artifactId>logit-jvm-peers</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.github.haifengl</groupId>
      <artifactId>smile-core</artifactId>
      <!-- The last line that runs on Java 17. -->
      <version>3.1.1</version>
      <exclusions>
        <exclusion>
          <groupId>org.bytedeco</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-liblinear</artifactId>
      <version>4.3.2</version>
    </dependency>
    <dependency>
      <groupId>io.deephaven</groupId>
      <artifactId>deephaven-csv-fast-double-parser</artifactId>
      <version>0.19.0</version>
    </dependency>
  </dependencies>
</project>
