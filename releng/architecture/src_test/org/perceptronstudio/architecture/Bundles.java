package org.perceptronstudio.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** The bundles of the checkout, as they have just been built. */
final class Bundles {
  static final String PREFIX = "org.perceptronstudio.";
  static final Path FOLDER = Path.of(System.getProperty("project.root"), "bundles");

  private Bundles() {}

  static JavaClasses classes(String bundle) {
    return new ClassFileImporter().importPath(FOLDER.resolve(PREFIX + bundle + "/target/classes"));
  }

  /** The names in a bundle's Require-Bundle and Import-Package headers. */
  static List<String> requirements(String bundle) throws IOException {
    try (InputStream in =
        Files.newInputStream(FOLDER.resolve(PREFIX + bundle + "/META-INF/MANIFEST.MF"))) {
      java.util.jar.Attributes headers = new Manifest(in).getMainAttributes();
      return Stream.of("Require-Bundle", "Import-Package")
          .map(headers::getValue)
          .filter(Objects::nonNull)
          .flatMap(value -> Arrays.stream(value.replaceAll("\"[^\"]*\"", "").split(",")))
          .map(clause -> clause.split(";")[0].strip())
          .toList();
    }
  }
}
