<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.logit</groupId>
    <artifactId>logit-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>logit-pmml</artifactId>
  <description>Export to PMML.</description>

  <dependencies>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-application</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pmml4s</groupId>
      <artifactId>pmml4s_2.13</artifactId>
      <version>0.9.15</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
