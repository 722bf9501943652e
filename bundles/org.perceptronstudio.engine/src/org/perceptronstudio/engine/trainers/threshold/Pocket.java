package org.perceptronstudio.engine.trainers.threshold;

import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.trainers.support.Stalling;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Gallant's (1990) pocket algorithm with ratchet. A perceptron learns from rows drawn at random, as
 * many in an epoch as there are rows. Its weights go into the pocket, which is the network, when
 * they have had a longer run of right answers and also make fewer mistakes on all rows.
 */
public final class Pocket extends UnitMethod {
  private static final Parameter RATE = rate(1);

  public Pocket() {
    super(
        "pocket",
        "Pocket algorithm",
        Family.THRESHOLD_UNITS,
        "The perceptron rule, keeping the best weights seen. Use it where no plane separates the classes.",
        RATE);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    return new Steps(objective, settings.real(RATE), state);
  }

  private static final class Steps extends Stalling {
    private final Objective objective;
    private final double rate;
    private final Patterns patterns;
    private final Unit[] units;
    private final double[] running;
    private final double[] runs;

    /** Those of the running weights; NaN until they are counted. */
    private final double[] mistakes;

    private final double[] pocketRuns;
    private final double[] pocketMistakes;

    Steps(Objective objective, double rate, State state) {
      this.objective = objective;
      this.rate = rate;
      patterns = new Patterns(objective);
      units = units(objective);
      running = state.vector("running weights", objective.network().freeWeights());
      runs = state.vector("runs", units.length, 0);
      mistakes = state.vector("mistakes", units.length, Double.NaN);
      pocketRuns = state.vector("pocket runs", units.length, 0);
      pocketMistakes = state.vector("pocket mistakes", units.length, Double.NaN);
    }

    @Override
    public double epoch(double[] weights, RandomGenerator random) {
      for (int output = 0; output < units.length; output++) {
        if (Double.isNaN(pocketMistakes[output])) {
          pocketMistakes[output] = patterns.mistakes(units[output], output, weights);
        }
        for (int draw = 0; draw < patterns.rows() && pocketMistakes[output] > 0; draw++) {
          learn(output, random.nextInt(patterns.rows()), weights);
        }
      }
      if (Vectors.norm(pocketMistakes) == 0) {
        stall(ALL_RIGHT);
      }
      return objective.value(weights);
    }

    private void learn(int output, int row, double[] pocket) {
      Unit unit = units[output];
      double[] signals = patterns.signals(row);
      double target = patterns.target(row, output);
      if (Patterns.sign(unit.net(running, signals)) != target) {
        unit.add(running, rate * patterns.importance(row) * target, signals);
        runs[output] = 0;
        mistakes[output] = Double.NaN;
      } else if (++runs[output] > pocketRuns[output]) {
        if (Double.isNaN(mistakes[output])) {
          mistakes[output] = patterns.mistakes(unit, output, running);
        }
        if (mistakes[output] < pocketMistakes[output]) {
          unit.copy(running, pocket);
          pocketRuns[output] = runs[output];
          pocketMistakes[output] = mistakes[output];
        }
      }
    }
  }
}
