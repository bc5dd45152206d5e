<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.warcline</groupId>
  <artifactId>heritrix-trial</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencyManagement>
    <dependencies>
      <!-- Heritrix asks for a version that Maven Central does not have. -->
      <dependency>
        <groupId>com.sleepycat</groupId>
        <artifactId>je</artifactId>
        <version>18.3.12</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.archive.heritrix</groupId>
      <artifactId>heritrix-engine</artifactId>
      <version>3.13.0</version>
    </dependency>
  </dependencies>
</project>
