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

  <artifactId>kernel</artifactId>
  <description>JShell cells, the notebook file, and the messages between a kernel and its clients.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>kernel-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>visualizers</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.10.1</version>
    </dependency>
    <dependency>
      <groupId>eu.maveniverse.maven.mima</groupId>
      <artifactId>context</artifactId>
      <version>${mima.version}</version>
    </dependency>
    <dependency>
      <groupId>eu.maveniverse.maven.mima.runtime</groupId>
      <artifactId>standalone-static</artifactId>
      <version>${mima.version}</version>
      <scope>runtime</scope>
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
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../docs</directory>
        <targetPath>META-INF/help</targetPath>
        <includes>
          <include>from-pyspark-and-scala.md</include>
        </includes>
      </resource>
      <!-- Cells' documentation on both engines is read from these, under Spark's names. -->
      <resource>
        <directory>../engine/src/main/java/dev/kindling/spark</directory>
        <targetPath>META-INF/sources/org/apache/spark</targetPath>
        <excludes>
          <exclude>embedded/**</exclude>
          <exclude>scala/**</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>../notebook-lib/src/main/java/dev/kindling/lib</directory>
        <targetPath>META-INF/sources/dev/kindling/lib</targetPath>
        <includes>
          <include>*.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
