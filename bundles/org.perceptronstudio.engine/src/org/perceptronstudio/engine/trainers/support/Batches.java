package org.perceptronstudio.engine.trainers.support;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Parameter;

/** The rows of an epoch, in a new random order each time, cut into batches. */
public final class Batches {
  private final Objective objective;
  private final int[] order;
  private final int size;

  public Batches(Objective objective, int requested) {
    this.objective = objective;
    order = IntStream.range(0, objective.rows()).toArray();
    size = requested == 0 ? order.length : Math.min(requested, order.length);
  }

  public static Parameter sizeParameter(int standard) {
    return Parameter.integer(
        "batch",
        "Batch size",
        standard,
        0,
        "Rows per update: 1 is online learning, and 0 is all rows at once.");
  }

  public int size() {
    return size;
  }

  public int updatesPerEpoch() {
    return Math.ceilDiv(order.length, size);
  }

  /** The next epoch's order, in an array that is used again. */
  public int[] shuffled(RandomGenerator random) {
    if (size < order.length) {
      Vectors.shuffle(order, random);
    }
    return order;
  }

  public double sweep(double[] weights, RandomGenerator random, UpdateRule rule) {
    return objective.sweep(weights, shuffled(random), size, rule);
  }
}
