<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.warcline</groupId>
  <artifactId>warc-indexer-peer</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>uk.bl.wa.discovery</groupId>
      <artifactId>warc-indexer</artifactId>
      <version>3.3.0</version>
      <!-- Its command line needs neither, and Maven Central lacks some of their parts. -->
      <exclusions>
        <exclusion>
          <groupId>org.apache.hadoop</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.netpreserve.openwayback</groupId>
          <artifactId>openwayback-cdx-server</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
