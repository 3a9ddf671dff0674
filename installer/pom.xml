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

  <artifactId>installer</artifactId>
  <description>Lays out the jars and samples that the launcher runs, and tests the whole on both engines.</description>

  <properties>
    <layout>${project.build.directory}/kindling</layout>
    <!-- How many pipelines DifferentialTest runs on both engines. -->
    <differential.pipelines>30</differential.pipelines>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>workbench-app</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>notebook-lib</artifactId>
      <classifier>embedded</classifier>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>spark-bridge</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kindling</groupId>
      <artifactId>notebook-lib</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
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
      <!-- The tests start kernels as the launcher does, and fetch a Spark of their own. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <kindling.kernel.classpath>${layout}/kernel/*${path.separator}${layout}/embedded/*</kindling.kernel.classpath>
            <kindling.spark.classpath>${layout}/kernel/*${path.separator}${layout}/spark/*</kindling.spark.classpath>
            <jqwik.tries.default>${differential.pipelines}</jqwik.tries.default>
            <maven.home>${maven.home}</maven.home>
          </systemPropertyVariables>
          <environmentVariables>
            <XDG_CACHE_HOME>${project.build.directory}/cache</XDG_CACHE_HOME>
          </environmentVariables>
          <excludedEnvironmentVariables>SPARK_HOME,SPARK_CONF_DIR</excludedEnvironmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <!-- Ahead of the tests, which run what it lays out. -->
            <phase>process-classes</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>layout.xml</descriptor>
              </descriptors>
              <finalName>kindling</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
