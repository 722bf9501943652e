package org.perceptronstudio.runs;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.perceptronstudio.data.DataException;

/** Words for the failures that the JDK reports with no more than a path. */
public final class Failures {
  private Failures() {}

  public static String message(Throwable failure) {
    return switch (failure) {
      case NoSuchFileException e -> "There is no file " + e.getFile() + ".";
      case AccessDeniedException e -> "There is no permission to use " + e.getFile() + ".";
      case OutOfMemoryError e ->
          "Out of memory. Use less data, or give Java more with PERCEPTRON_OPTS=-Xmx8g.";
      case IOException e when e.getCause() instanceof DataException cause -> message(cause);
      default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    };
  }
}
