package org.perceptronstudio.engine.trainers.threshold;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.trainers.support.Stalling;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/** One-shot Hebbian learning: each weight is the mean of its input times the ±1 target. */
public final class Hebbian extends ClosedFormMethod {
  public Hebbian() {
    super(
        "hebbian",
        "Hebbian rule",
        "Sets each weight, in one pass, to how well its input agrees with the target.");
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    Patterns patterns = new Patterns(objective);
    Unit[] units = units(objective);
    return new Stalling() {
      @Override
      public double epoch(double[] weights, RandomGenerator random) {
        Arrays.fill(weights, 0);
        for (int row = 0; row < patterns.rows(); row++) {
          double[] signals = patterns.signals(row);
          for (int output = 0; output < units.length; output++) {
            units[output].add(
                weights,
                patterns.importance(row) * patterns.target(row, output) / patterns.rows(),
                signals);
          }
        }
        stall("the rule needs only one pass");
        return objective.value(weights);
      }
    };
  }
}
