package org.perceptronstudio.engine.trainers;

import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;

/** The rows of an epoch, in a new random order each time, cut into batches. */
final class Batches {
  private final Objective objective;
  private final int[] order;
  private final int size;

  Batches(Objective objective, int requested) {
    this.objective = objective;
    order = new int[objective.rows()];
    size = requested == 0 ? order.length : Math.min(requested, order.length);
  }

  static Parameter sizeParameter(int standard) {
    return Parameter.integer(
        "batch",
        "Batch size",
        standard,
        0,
        "Rows per update: 1 is online learning, and 0 is all rows at once.");
  }

  static Parameter rateParameter(double standard) {
    return Parameter.real("rate", "Learning rate", standard, 1e-12, 1e6, "The size of the steps.");
  }

  static String adviceToLower(Parameter rate, Settings settings) {
    return "The learning rate (rate="
        + settings.text(rate)
        + ") is probably too high: try a tenth of it.";
  }

  int updatesPerEpoch() {
    return Math.ceilDiv(order.length, size);
  }

  double sweep(double[] weights, RandomGenerator random, UpdateRule rule) {
    for (int i = 0; i < order.length; i++) {
      int other = size == order.length ? i : random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return objective.sweep(weights, order, size, rule);
  }
}
