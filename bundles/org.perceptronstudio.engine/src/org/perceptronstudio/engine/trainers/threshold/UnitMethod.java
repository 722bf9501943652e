package org.perceptronstudio.engine.trainers.threshold;

import java.util.List;
import java.util.Optional;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Objections;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;

/** A rule for a single layer, which trains each output unit by itself. */
abstract class UnitMethod extends Method {
  static final String ALL_RIGHT = "every training row is classified rightly";

  UnitMethod(String id, String title, Family family, String help, Parameter... parameters) {
    super(id, title, family, help, Takes.NOTHING, List.of(parameters));
  }

  static Unit[] units(Objective objective) {
    return Unit.ofLayer(objective.network(), 1);
  }

  /** Whether it also trains linear outputs. */
  boolean isLinear() {
    return false;
  }

  @Override
  public Optional<Shape> preferredShape() {
    return Optional.of(
        new Shape(
            List.of(),
            Activation.THRESHOLD,
            isLinear() ? Activation.LINEAR : Activation.THRESHOLD));
  }

  @Override
  protected Optional<String> objectionToUnits(Topology topology) {
    Activation output = topology.activation(topology.outputLayer());
    String other = topology.hasLayer(Activation::isThreshold) ? "'madaline-2'" : "'backprop'";
    return Objections.when(
            topology.hiddenUnits() > 0, "it trains no hidden layers; " + other + " does")
        .or(
            () ->
                Objections.when(
                    topology.links().size() != 1,
                    "it needs exactly one link from the inputs to the outputs"))
        .or(
            () ->
                Objections.when(
                    !output.isThreshold() && !(isLinear() && output == Activation.LINEAR),
                    "it needs "
                        + (isLinear() ? "linear or " : "")
                        + "threshold outputs; 'delta' trains "
                        + output.id()
                        + " ones"));
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return objectionToLoss(loss);
  }

  static Optional<String> objectionToLoss(Loss loss) {
    return Objections.when(
        loss != Loss.MSE,
        "its rule takes no account of the loss '" + loss.id() + "'; choose 'mse'");
  }

  @Override
  public long memory(long weights) {
    return vectors(3, weights);
  }
}
