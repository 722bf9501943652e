package org.perceptronstudio.engine;

import java.util.List;

/** The error of one row. The objective is its mean over the rows. */
public enum Loss {
  /** Half the sum of the squared errors. */
  MSE("mse"),
  /** The negative log-likelihood of the targets, for logistic or softmax outputs. */
  CROSS_ENTROPY("cross-entropy"),
  /** As {@link #MSE} for errors up to 1 and linear beyond (Huber, 1964). */
  HUBER("huber");

  private final String id;

  Loss(String id) {
    this.id = id;
  }

  public static Loss of(String id) {
    return Choices.find("loss", id, List.of(values()), Loss::id);
  }

  /** The name used in files, on the command line and in the IDE. */
  public String id() {
    return id;
  }

  public boolean suits(Activation output) {
    return this != CROSS_ENTROPY || output == Activation.LOGISTIC || output == Activation.SOFTMAX;
  }
}
