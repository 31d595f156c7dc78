<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.logit</groupId>
    <artifactId>logit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>logit-adapters-jdbc</artifactId>
  <description>Tables and queries in, scores and SQL out.</description>

  <dependencies>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-application</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The program ships these four; a host of the library brings its own. -->
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mariadb.jdbc</groupId>
      <artifactId>mariadb-java-client</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
