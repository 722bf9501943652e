package org.perceptronstudio.engine.trainers.local;

import org.perceptronstudio.engine.training.Parameter;

/** The parameters by which a weight's own step or rate grows and shrinks. */
final class Factors {
  private Factors() {}

  static Parameter increase(double standard) {
    return Parameter.real(
        "increase", "Increase", standard, 1, 10, "Grows a step while its direction holds.");
  }

  static Parameter decrease(double standard) {
    return Parameter.real(
        "decrease", "Decrease", standard, 0.01, 1, "Shrinks a step when its direction turns.");
  }
}
