package org.perceptronstudio.engine;

/**
 * What {@link Objective#sweep} does with each batch's gradient. The rule is data, so that the sweep
 * can run in the objective's own precision and layout. Its arrays hold one value per free weight
 * and are updated in place.
 */
public sealed interface UpdateRule {
  /** Gradient descent in which a share of the previous step carries on. */
  record Momentum(double rate, double momentum, boolean nesterov, double[] velocity)
      implements UpdateRule {}

  /** Adam, after {@code stepsTaken} earlier updates. */
  record Moments(
      double rate,
      double beta1,
      double beta2,
      double epsilon,
      long stepsTaken,
      double[] first,
      double[] second)
      implements UpdateRule {}
}
