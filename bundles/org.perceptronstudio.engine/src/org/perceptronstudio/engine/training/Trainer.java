package org.perceptronstudio.engine.training;

import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Improves weights, one epoch at a time. */
@FunctionalInterface
public interface Trainer {
  /**
   * Changes {@code weights} in place.
   *
   * @param random a stream that depends only on the run's seed and the epoch
   * @return the loss met during the epoch: before the step, after it, or a mean over its batches
   */
  double epoch(double[] weights, RandomGenerator random);

  /** Why the last epoch could make no progress, if it could not. */
  default Optional<String> standstill() {
    return Optional.empty();
  }

  /** What the method has found besides the weights, by name. */
  default Map<String, Double> figures() {
    return Map.of();
  }
}
