package org.perceptronstudio.engine.trainers.gradient;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Stochastic variance-reduced gradient (Johnson and Zhang, 2013), their option I: an epoch's last
 * weights are the next one's reference point.
 */
public final class Svrg extends Method {
  private static final Parameter RATE = rate(0.01);
  private static final Parameter INNER =
      Parameter.integer(
          "inner",
          "Inner passes",
          2,
          1,
          "Updates per epoch, as a multiple of the rows. The authors take 2 for convex problems and 5 for others.");

  public Svrg() {
    super(
        "svrg",
        "Stochastic variance-reduced gradient",
        Family.VARIANCE_REDUCTION,
        "Online descent whose noise is cancelled by a full gradient taken once an epoch.",
        Takes.PENALTIES,
        List.of(RATE, INNER));
  }

  @Override
  public long memory(long weights) {
    return vectors(4, weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    double[] reference = new double[objective.size()];
    double[] full = new double[objective.size()];
    double[] here = new double[objective.size()];
    double[] there = new double[objective.size()];
    int[] row = new int[1];
    double rate = settings.real(RATE);
    long updates = (long) settings.integer(INNER) * objective.rows();
    return (weights, random) -> {
      Vectors.copy(weights, reference);
      double loss = objective.gradient(reference, full);
      for (long update = 0; update < updates; update++) {
        row[0] = random.nextInt(objective.rows());
        objective.gradient(weights, row, 0, 1, here);
        objective.gradient(reference, row, 0, 1, there);
        for (int i = 0; i < weights.length; i++) {
          weights[i] -= rate * (here[i] - there[i] + full[i]);
        }
      }
      return loss;
    };
  }
}
