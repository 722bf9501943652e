package org.perceptronstudio.engine.trainers.threshold;

import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.LinearFit;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.trainers.support.Stalling;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Ho and Kashyap (1965): fit the net inputs to signed margins by least squares, then raise the
 * margins that were exceeded. If none is exceeded while some are missed, no plane separates the
 * classes; an excess below a millionth of the largest shortfall counts as none.
 */
public final class HoKashyap extends ClosedFormMethod {
  private static final Parameter RATE =
      Parameter.real(
          "rate",
          "Learning rate",
          0.9,
          1e-6,
          0.999,
          "A margin grows by twice this times its excess.");
  private static final double NEGLIGIBLE = 1e-6;

  public HoKashyap() {
    super(
        "ho-kashyap",
        "Ho–Kashyap",
        "Finds a plane that separates the classes by repeated least squares, or shows that there is none.",
        RATE);
  }

  @Override
  protected int matrixSize(Network network) {
    return 1 + network.topology().inputs();
  }

  @Override
  public long memory(long weights) {
    return LinearFit.memory(0, weights);
  }

  @Override
  public long memory(Network network, int rows, Settings settings) {
    return memory(1 + network.topology().inputs())
        + vectors(network.topology().outputs(), rows)
        + super.memory(network.topology().weightCount());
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
    private final LinearFit fit;
    private final double[][] margins;

    /** For each output: 1 if it is separated, 0 if it cannot be, and NaN while that is open. */
    private final double[] verdicts;

    /** A frozen weight fixes the scale, so a margin out of reach then proves nothing. */
    private final boolean conclusive;

    Steps(Objective objective, double rate, State state) {
      this.objective = objective;
      this.rate = rate;
      patterns = new Patterns(objective);
      units = units(objective);
      fit = new LinearFit(objective, objective.samples().inputs(), 0);
      margins = new double[units.length][];
      Arrays.setAll(margins, output -> state.vector("margins " + output, objective.rows(), 1));
      verdicts = state.vector("verdicts", units.length, Double.NaN);
      conclusive = objective.network().frozen().isEmpty();
    }

    @Override
    public double epoch(double[] weights, RandomGenerator random) {
      for (int output = 0; output < units.length; output++) {
        if (Double.isNaN(verdicts[output])) {
          verdicts[output] = iterate(output, weights);
        }
      }
      if (separable() == 1) {
        stall(ALL_RIGHT);
      } else if (separable() == 0) {
        stall(conclusive ? "the classes are not linearly separable" : "no margin can grow");
      }
      return objective.value(weights);
    }

    private double iterate(int output, double[] weights) {
      double[] margin = margins[output];
      fit.fit(units[output], row -> patterns.target(row, output) * margin[row], weights);
      boolean separated = true;
      double excess = 0;
      double shortfall = 0;
      for (int row = 0; row < margin.length; row++) {
        double reached =
            patterns.target(row, output) * units[output].net(weights, patterns.signals(row));
        double error = reached - margin[row];
        separated &= reached > NEGLIGIBLE;
        excess = Math.max(excess, error);
        shortfall = Math.max(shortfall, -error);
        margin[row] += rate * (error + Math.abs(error));
      }
      return separated ? 1 : excess <= NEGLIGIBLE * shortfall ? 0 : Double.NaN;
    }

    private double separable() {
      return Arrays.stream(verdicts).min().orElseThrow();
    }

    @Override
    public Map<String, Double> figures() {
      return conclusive ? Map.of("separable", separable()) : Map.of();
    }
  }
}
