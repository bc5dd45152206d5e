<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.warcline</groupId>
    <artifactId>warcline</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>warcline-dedupe-service</artifactId>
  <description>Chooses the original of each payload and writes the archive copy</description>

  <properties>
    <image.phase>package</image.phase>
    <image.service>dedupe</image.service>
    <image.main>org.warcline.dedupe.DedupeService</image.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.warcline</groupId>
      <artifactId>warcline-platform</artifactId>
    </dependency>
    <dependency>
      <groupId>org.warcline</groupId>
      <artifactId>warcline-ingest-service</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.warcline</groupId>
      <artifactId>warcline-warc</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams-test-utils</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
