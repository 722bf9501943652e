package org.perceptronstudio.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/** An option that was left out is null, and leaves the design as it is. */
final class Given {
  private Given() {}

  static <T> void apply(@Nullable T option, Consumer<T> setter) {
    if (option != null) {
      setter.accept(option);
    }
  }

  /** A path from the command line as a design in {@code folder} must name it. */
  static String path(Path folder, Path file) {
    return (folder.toString().isEmpty() ? file : file.toAbsolutePath()).toString();
  }
}
