<?xml version="1.0" encoding="UTF-8"?>
<!-- "mvn compile exec:java" prints a shader rewritten by src/main/rules/keep-haze.drl. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>own-rules</artifactId>
  <version>1.0</version>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <exec.mainClass>example.Rewrite</exec.mainClass>
    <exec.args>"${project.basedir}/src/main/rules/keep-haze.drl"</exec.args>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.shaderules</groupId>
      <artifactId>shaderules</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.7.0</version>
      </plugin>
    </plugins>
  </build>
</project>
