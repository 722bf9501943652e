package org.perceptronstudio.engine.trainers.gradient;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.trainers.support.Batches;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Gradient descent with momentum (Rumelhart, Hinton and Williams, 1986), or with Nesterov's in the
 * form of Bengio and others (2013). A batch's gradient is its mean, not its sum.
 */
public final class Backprop extends Method {
  private static final Parameter RATE = rate(0.05);
  private static final Parameter MOMENTUM =
      Parameter.real(
          "momentum",
          "Momentum",
          0.9,
          0,
          0.9999,
          "The share of each step that carries on into the next.");
  private static final Parameter BATCH = Batches.sizeParameter(0);
  private static final Parameter NESTEROV =
      Parameter.choice(
          "nesterov",
          "Nesterov momentum",
          List.of("false", "true"),
          "Take the gradient where the momentum is about to lead.");

  public Backprop() {
    super(
        "backprop",
        "Backpropagation",
        Family.BACKPROPAGATION,
        "Gradient descent with momentum: batch, mini-batch or online. The textbook method.",
        Takes.NOISE,
        List.of(RATE, MOMENTUM, BATCH, NESTEROV));
  }

  @Override
  public long memory(long weights) {
    return vectors(3, weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    Batches batches = new Batches(objective, settings.integer(BATCH));
    UpdateRule rule =
        new UpdateRule.Momentum(
            settings.real(RATE),
            settings.real(MOMENTUM),
            Boolean.parseBoolean(settings.text(NESTEROV)),
            state.vector("velocity", objective.size(), 0));
    return (weights, random) -> batches.sweep(weights, random, rule);
  }
}
