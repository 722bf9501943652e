package org.perceptronstudio.engine.trainers.local;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Jacobs' (1988) rule: a rate grows by a constant while its derivative agrees with the running mean
 * of the earlier ones, and shrinks by a share when it does not. He chose κ and φ for each problem;
 * θ = 0.7 is his throughout.
 */
public final class DeltaBarDelta extends Method {
  private static final Parameter RATE = rate(0.05, "Every weight's first rate.");
  private static final Parameter KAPPA =
      Parameter.real(
          "kappa", "Increase κ", 0.01, 0, 1000, "Added to a rate while its direction holds.");
  private static final Parameter PHI =
      Parameter.real(
          "phi",
          "Decrease φ",
          0.2,
          0,
          0.99,
          "The share that a rate loses when its direction turns.");
  private static final Parameter THETA =
      Parameter.real(
          "theta", "Memory θ", 0.7, 0, 0.9999, "How long earlier derivatives are remembered.");

  public DeltaBarDelta() {
    super(
        "delta-bar-delta",
        "Delta-bar-delta",
        Family.RATE_PER_WEIGHT,
        "Batch descent in which each weight's rate rises slowly and falls quickly.",
        Takes.NOISE,
        List.of(RATE, KAPPA, PHI, THETA));
  }

  @Override
  public long memory(long weights) {
    return vectors(3, weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    double[] gradient = new double[objective.size()];
    double[] mean = state.vector("mean gradient", objective.size(), 0);
    double[] rates = state.vector("rates", objective.size(), settings.real(RATE));
    double kappa = settings.real(KAPPA);
    double phi = settings.real(PHI);
    double theta = settings.real(THETA);
    return (weights, random) -> {
      double loss = objective.gradient(weights, gradient);
      for (int i = 0; i < weights.length; i++) {
        double agreement = gradient[i] * mean[i];
        rates[i] += agreement > 0 ? kappa : agreement < 0 ? -phi * rates[i] : 0;
        weights[i] -= rates[i] * gradient[i];
        mean[i] = (1 - theta) * gradient[i] + theta * mean[i];
      }
      return loss;
    };
  }
}
