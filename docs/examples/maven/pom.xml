<?xml version="1.0" encoding="UTF-8"?>
<!-- "mvn process-resources" rewrites src/main/shaders into target/classes/shaders, and so into the jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>rewritten-shaders</artifactId>
  <version>1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.7.0</version>
        <dependencies>
          <dependency>
            <groupId>org.shaderules</groupId>
            <artifactId>shaderules</artifactId>
            <version>0.1.0</version>
            <classifier>all</classifier>
            <!-- This jar holds all that it needs. -->
            <exclusions>
              <exclusion>
                <groupId>*</groupId>
                <artifactId>*</artifactId>
              </exclusion>
            </exclusions>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <includePluginDependencies>true</includePluginDependencies>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.shaderules.cli.Main</argument>
                <argument>rewrite</argument>
                <argument>--rules=merge-return</argument>
                <argument>--out-dir=${project.build.outputDirectory}/shaders</argument>
                <argument>src/main/shaders</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
