<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.perceptronstudio</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.perceptronstudio.cli</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <plugins>
      <!-- The launcher's class path: every bundle that this one needs, as plain jars, without OSGi. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <excludeGroupIds>org.eclipse.platform,org.eclipse.jdt,org.osgi,org.apache.felix,org.codehaus.mojo</excludeGroupIds>
              <outputDirectory>target/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
