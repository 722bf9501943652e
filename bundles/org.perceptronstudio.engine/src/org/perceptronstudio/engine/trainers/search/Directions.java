package org.perceptronstudio.engine.trainers.search;

/** Chooses where each line search goes. */
@FunctionalInterface
public interface Directions {
  /** Overwrites {@code direction}. One that does not lead downhill counts as a failed search. */
  void propose(double[] weights, double[] gradient, double[] direction);

  /** Hears of an accepted step, and of the change in the gradient that it made. */
  default void learn(double[] step, double[] change) {}

  /** Drops what was learnt, and returns whether there was anything. */
  default boolean forget() {
    return false;
  }

  /** Whether the last direction has about the right length, so that a whole step is tried first. */
  default boolean isScaled() {
    return true;
  }
}
