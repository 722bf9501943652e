package org.perceptronstudio.engine.trainers.support;

import java.util.Optional;
import org.perceptronstudio.engine.training.Trainer;

/** A trainer that can tell when it has come to its end. */
public abstract class Stalling implements Trainer {
  private Optional<String> reason = Optional.empty();

  /** Ends the run after this epoch. */
  protected final void stall(String why) {
    reason = Optional.of(why);
  }

  @Override
  public final Optional<String> standstill() {
    return reason;
  }
}
