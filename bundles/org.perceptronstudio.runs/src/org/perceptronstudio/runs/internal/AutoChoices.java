package org.perceptronstudio.runs.internal;

import java.util.List;
import java.util.stream.Stream;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.training.TrainingMethod.Shape;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Network;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.PreparedData;

/** What is chosen where the user has not chosen. */
public final class AutoChoices {
  /** With fewer training rows than this, none can be spared for judging. */
  static final int TINY = 30;

  /** From this many training rows on, a large network pays. */
  static final int MANY_ROWS = 2000;

  /** With more inputs than this, a second hidden layer mostly learns noise. */
  private static final int MANY_INPUTS = 32;

  private static final List<String> THRESHOLDS =
      List.of(Activation.THRESHOLD.id(), Activation.THRESHOLD_BIPOLAR.id());

  private AutoChoices() {}

  static boolean hasClassTargets(Encoding encoding) {
    return encoding.targets().stream().allMatch(TargetCode::isClass);
  }

  public static boolean hasOneClassPerRow(Encoding encoding) {
    return encoding.exclusive()
        || encoding.targets().size() == 1 && encoding.targets().get(0).isClass();
  }

  public static Activation output(Encoding encoding) {
    if (hasOneClassPerRow(encoding) && encoding.outputUnits() > 1) {
      return Activation.SOFTMAX;
    }
    return hasClassTargets(encoding) ? Activation.LOGISTIC : Activation.LINEAR;
  }

  /**
   * Hidden threshold units can only be trained behind threshold outputs, so an output left open
   * becomes one. Returns whether it did.
   */
  public static boolean matchOutputToThresholds(Network drawn, Encoding encoding) {
    boolean needed =
        hasClassTargets(encoding)
            && activations(drawn, LayerKind.OUTPUT).anyMatch(Designs.AUTO::equals)
            && activations(drawn, LayerKind.HIDDEN).anyMatch(THRESHOLDS::contains);
    if (needed) {
      Designs.setActivation(drawn, LayerKind.OUTPUT, Activation.THRESHOLD.id());
    }
    return needed;
  }

  private static Stream<String> activations(Network drawn, LayerKind kind) {
    return drawn.getLayers().stream()
        .filter(layer -> layer.getKind() == kind)
        .map(Layer::getActivation);
  }

  public static Loss loss(Encoding encoding, Activation output) {
    return hasClassTargets(encoding) && Loss.CROSS_ENTROPY.suits(output)
        ? Loss.CROSS_ENTROPY
        : Loss.MSE;
  }

  /**
   * The network for {@code auto}. Few rows of numbers are fitted best by a small smooth network
   * that Bayesian regularisation can afford; all else by wide rectifier layers, held in check.
   */
  public static Shape shapeForAuto(PreparedData data) {
    int rows = data.split().train().length;
    Encoding encoding = data.encoding();
    boolean large = rows >= MANY_ROWS;
    boolean broad = encoding.inputUnits() > MANY_INPUTS;
    if (rows < TINY || !large && !broad && !hasClassTargets(encoding)) {
      return new Shape(List.of(rows < TINY ? 8 : 12), Activation.TANH, data.output());
    }
    List<Integer> hidden = broad ? List.of(128) : large ? List.of(96, 48) : List.of(64, 32);
    return new Shape(hidden, Activation.RELU, data.output());
  }

  /** The network for a named trainer, which gets no regularisation and may keep a matrix. */
  public static Shape shape(PreparedData data) {
    int rows = data.split().train().length;
    int hidden = Math.clamp(Math.round(Math.sqrt(rows) / 4) * 4, 4, 64);
    return new Shape(List.of(hidden), Activation.TANH, data.output());
  }
}
