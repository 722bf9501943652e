package org.perceptronstudio.engine.trainers;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;
import org.perceptronstudio.engine.training.TrainingMethod;

/**
 * Gradient descent with momentum (Rumelhart, Hinton and Williams, 1986), or with Nesterov's in the
 * form of Bengio and others (2013). A batch's gradient is its mean, not its sum.
 */
public final class Backprop implements TrainingMethod {
  private static final Parameter RATE = Batches.rateParameter(0.05);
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

  @Override
  public String id() {
    return "backprop";
  }

  @Override
  public String title() {
    return "Backpropagation";
  }

  @Override
  public String help() {
    return "Gradient descent with momentum: batch, mini-batch or online. The textbook method.";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(RATE, MOMENTUM, BATCH, NESTEROV);
  }

  @Override
  public long memory(long weights) {
    return 3 * Double.BYTES * weights;
  }

  @Override
  public String divergenceAdvice(Settings settings) {
    return Batches.adviceToLower(RATE, settings);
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
