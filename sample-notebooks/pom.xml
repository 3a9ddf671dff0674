<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindling</groupId>
    <artifactId>kindling</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sample-notebooks</artifactId>
  <description>The sample notebooks and their data. Each runs as a test.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>kernel</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Tests start real kernels, on their own class path. -->
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>notebook-lib</artifactId>
      <classifier>embedded</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
