<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.warcline</groupId>
    <artifactId>warcline</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>warcline-ingest-service</artifactId>
  <description>Stores submitted files and announces their records</description>

  <properties>
    <image.phase>package</image.phase>
    <image.service>ingest</image.service>
    <image.main>org.warcline.ingest.IngestService</image.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.warcline</groupId>
      <artifactId>warcline-platform</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>${jsoup.version}</version>
    </dependency>
    <dependency>
      <groupId>org.warcline</groupId>
      <artifactId>warcline-warc</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
