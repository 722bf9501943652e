package org.perceptronstudio.runs.internal;

import java.util.List;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.training.TrainingMethod.Shape;
import org.perceptronstudio.runs.PreparedData;

/** What is chosen where the user has not chosen. */
public final class AutoChoices {
  private AutoChoices() {}

  public static boolean hasOneClassPerRow(Encoding encoding) {
    return encoding.exclusive()
        || encoding.targets().size() == 1 && encoding.targets().get(0).isClass();
  }

  public static Activation output(Encoding encoding) {
    if (hasOneClassPerRow(encoding) && encoding.outputUnits() > 1) {
      return Activation.SOFTMAX;
    }
    return encoding.targets().stream().allMatch(TargetCode::isClass)
        ? Activation.LOGISTIC
        : Activation.LINEAR;
  }

  public static Loss loss(Encoding encoding, Activation output) {
    boolean classes = encoding.targets().stream().allMatch(TargetCode::isClass);
    return classes && Loss.CROSS_ENTROPY.suits(output) ? Loss.CROSS_ENTROPY : Loss.MSE;
  }

  public static Shape shape(PreparedData data) {
    int rows = data.split().train().length;
    int hidden = Math.clamp(Math.round(Math.sqrt(rows) / 4) * 4, 4, 64);
    return new Shape(List.of(hidden), Activation.TANH, data.output());
  }
}
