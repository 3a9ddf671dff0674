<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>layout</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>

  <dependencySets>
    <!-- The class path of the window and the command line. It has no engine. -->
    <dependencySet>
      <outputDirectory>app</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <excludes>
        <exclude>dev.kindling:engine</exclude>
        <exclude>org.openjfx:*</exclude>
      </excludes>
    </dependencySet>
    <!-- Its module path. -->
    <dependencySet>
      <outputDirectory>javafx</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.openjfx:*</include>
      </includes>
    </dependencySet>
    <!-- The kernel's class path. The compiler searches it for every snippet, so it is kept short. -->
    <dependencySet>
      <outputDirectory>kernel</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>dev.kindling:profile</include>
        <include>dev.kindling:visualizers</include>
        <include>dev.kindling:kernel-api</include>
        <include>dev.kindling:kernel</include>
        <include>dev.kindling:notebook-lib</include>
        <include>com.fasterxml.jackson.core:*</include>
        <include>tools.jackson.core:*</include>
        <include>org.ow2.asm:*</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>kernel</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <includes>
        <include>dev.kindling:engine</include>
      </includes>
    </dependencySet>
  </dependencySets>

  <fileSets>
    <fileSet>
      <directory>../sample-notebooks/notebooks</directory>
      <outputDirectory>samples</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>training</directory>
      <outputDirectory>training</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
