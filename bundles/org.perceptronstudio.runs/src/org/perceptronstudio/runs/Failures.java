package org.perceptronstudio.runs;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for the failures that the JDK reports with no more than a path. */
public final class Failures {
  private Failures() {}

  public static String message(Throwable failure) {
    return switch (failure) {
      case NoSuchFileException e -> "There is no file " + e.getFile() + ".";
      case AccessDeniedException e -> "There is no permission to use " + e.getFile() + ".";
      default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    };
  }
}
