package org.perceptronstudio.engine.trainers.search;

import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/**
 * Battiti's (1992) one-step secant method: the BFGS update of the identity by the last step alone.
 * It restarts when a search fails, not periodically.
 */
public final class OneStepSecant extends SearchMethod {
  public OneStepSecant() {
    super(
        "oss",
        "One-step secant",
        Family.QUASI_NEWTON,
        "BFGS that remembers only the last step. It lies between conjugate gradients and BFGS.",
        Takes.PENALTIES,
        TIGHT);
  }

  @Override
  public long memory(long weights) {
    return vectors(2 + SEARCH_VECTORS, weights);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    return new LimitedMemory(objective.size(), 1, false, state);
  }
}
