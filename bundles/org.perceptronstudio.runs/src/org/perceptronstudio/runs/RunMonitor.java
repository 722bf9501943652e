package org.perceptronstudio.runs;

import org.perceptronstudio.engine.training.Epoch;

/** Watches a run from the training thread, and can cancel it. */
public interface RunMonitor {
  RunMonitor NONE = new RunMonitor() {};

  default void epochDone(Epoch epoch) {}

  /** Cross-validation follows the training itself; its epochs are not reported. */
  default void foldStarted(int number, int count) {}

  /** Asked very often, and from several threads. */
  default boolean isCancelled() {
    return false;
  }
}
