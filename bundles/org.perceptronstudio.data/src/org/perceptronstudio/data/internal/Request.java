package org.perceptronstudio.data.internal;

import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.perceptronstudio.data.DataException;

/**
 * One reading of one file.
 *
 * @param notes collects what is skipped on the way
 */
public record Request(
    Path path, Settings settings, Collection<String> expectedNames, Set<String> notes) {
  public Request(Path path, Settings settings, Collection<String> expectedNames) {
    this(path, settings, expectedNames, Collections.synchronizedSet(new LinkedHashSet<>()));
  }

  /** The file's name, for messages. */
  public String name() {
    return nameOf(path);
  }

  public static String nameOf(Path path) {
    Path name = path.getFileName();
    return (name == null ? path : name).toString();
  }

  public void note(String sentence) {
    notes.add(name() + ": " + sentence);
  }

  /** A refusal whose complaint continues the file's name: "is empty." */
  public DataException error(String complaint) {
    return new DataException(name() + " " + complaint);
  }

  /** Ends the reading if the thread has been interrupted. */
  public void checkInterrupt() throws InterruptedIOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new InterruptedIOException("Reading " + name() + " was cancelled.");
    }
  }
}
