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

  <artifactId>logit-simd</artifactId>
  <description>Kernels on the Vector API.</description>

  <properties>
    <!-- JDK 17 has no way to silence only its warning about incubating modules. -->
    <javac.lint>-Xlint:none</javac.lint>
    <test.jvm.options>-XX:+UseSerialGC --add-modules jdk.incubator.vector</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.logit</groupId>
      <artifactId>logit-domain</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
            <arg>-Xlint:none</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
