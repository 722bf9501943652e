package org.perceptronstudio.engine.trainers.local;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * SuperSAB (Tollenaere, 1990): descent with momentum and a rate per weight. When a derivative
 * turns, the weight's last step is undone, its rate shrinks and its momentum is lost. The cap on
 * the rates is that of Schiffmann, Joost and Werner (1994).
 */
public final class SuperSab extends Method {
  private static final Parameter RATE = rate(0.05, "Every weight's first rate.");
  private static final Parameter INCREASE = Factors.increase(1.05);
  private static final Parameter DECREASE = Factors.decrease(0.5);
  private static final Parameter MOMENTUM = momentum(0.9);
  private static final Parameter MAX_RATE =
      Parameter.real("max-rate", "Largest rate", 10, 1e-12, 1e6, "No rate grows above this.");

  public SuperSab() {
    super(
        "supersab",
        "SuperSAB",
        Family.RATE_PER_WEIGHT,
        "Batch descent with momentum and a rate for each weight, which steps back when it overshoots.",
        Takes.NOISE,
        List.of(RATE, INCREASE, DECREASE, MOMENTUM, MAX_RATE));
  }

  @Override
  public long memory(long weights) {
    return vectors(4, weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    double[] gradient = new double[objective.size()];
    double[] previous = state.vector("previous gradient", objective.size(), 0);
    double[] rates = state.vector("rates", objective.size(), settings.real(RATE));
    double[] steps = state.vector("steps", objective.size(), 0);
    double increase = settings.real(INCREASE);
    double decrease = settings.real(DECREASE);
    double momentum = settings.real(MOMENTUM);
    double largest = settings.real(MAX_RATE);
    return (weights, random) -> {
      double loss = objective.gradient(weights, gradient);
      for (int i = 0; i < weights.length; i++) {
        double agreement = gradient[i] * previous[i];
        if (agreement < 0) {
          weights[i] -= steps[i];
          rates[i] *= decrease;
          steps[i] = 0;
          previous[i] = 0;
        } else {
          rates[i] = Math.min(largest, agreement > 0 ? increase * rates[i] : rates[i]);
          steps[i] = momentum * steps[i] - rates[i] * gradient[i];
          weights[i] += steps[i];
          previous[i] = gradient[i];
        }
      }
      return loss;
    };
  }
}
