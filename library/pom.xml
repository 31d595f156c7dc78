<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.logit</groupId>
    <artifactId>logit-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>logit-library</artifactId>
  <description>The Java API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-application</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-adapters-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-adapters-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-json</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-adapters-csv</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-optimizers</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-simd</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-libsvm</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-pmml</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-report</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-spill</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
