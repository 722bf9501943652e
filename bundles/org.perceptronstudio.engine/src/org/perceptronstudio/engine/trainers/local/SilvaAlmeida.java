package org.perceptronstudio.engine.trainers.local;

import java.util.Arrays;
import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.trainers.support.Point;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Silva and Almeida (1990): a rate grows while its derivative keeps its sign, and shrinks when it
 * turns. A step that raises the loss is undone, but the rates still adapt to the gradient found
 * there; after three such steps in a row all of them shrink.
 */
public final class SilvaAlmeida extends Method {
  private static final Parameter RATE = rate(0.1, "Every weight's first rate.");
  private static final Parameter INCREASE = Factors.increase(1.2);
  private static final Parameter DECREASE = Factors.decrease(0.8);
  private static final Parameter MOMENTUM = momentum(0);
  private static final int TRIES = 3;

  public SilvaAlmeida() {
    super(
        "silva-almeida",
        "Silva–Almeida",
        Family.RATE_PER_WEIGHT,
        "Batch descent in which each weight's rate grows or shrinks by a factor, and bad steps are undone.",
        Takes.PENALTIES,
        List.of(RATE, INCREASE, DECREASE, MOMENTUM));
  }

  @Override
  public long memory(long weights) {
    return vectors(5, weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    Point point = new Point(objective, state);
    double[] rates = state.vector("rates", objective.size(), settings.real(RATE));
    double[] smoothed = state.vector("smoothed gradient", objective.size(), 0);
    State.Scalar failures = state.scalar("failures", 0);
    double[] trial = new double[objective.size()];
    double[] found = new double[objective.size()];
    double increase = settings.real(INCREASE);
    double decrease = settings.real(DECREASE);
    double momentum = settings.real(MOMENTUM);
    return (weights, random) -> {
      point.begin(weights);
      double[] gradient = point.gradient();
      for (int i = 0; i < weights.length; i++) {
        smoothed[i] = gradient[i] + momentum * smoothed[i];
        trial[i] = weights[i] - rates[i] * smoothed[i];
      }
      double loss = objective.gradient(trial, found);
      boolean better = loss <= point.loss();
      failures.set(better ? 0 : failures.get() + 1);
      for (int i = 0; i < weights.length; i++) {
        double agreement = gradient[i] * found[i];
        double factor =
            failures.get() >= TRIES || agreement < 0 ? decrease : agreement > 0 ? increase : 1;
        rates[i] = Math.min(factor * rates[i], RATE.highest());
      }
      if (better) {
        Vectors.copy(trial, weights);
        point.set(loss, found);
      } else {
        Arrays.fill(smoothed, 0);
      }
      return point.loss();
    };
  }
}
