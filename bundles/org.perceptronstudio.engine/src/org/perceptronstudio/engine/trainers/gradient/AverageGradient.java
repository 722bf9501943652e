package org.perceptronstudio.engine.trainers.gradient;

import java.util.List;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;
import org.perceptronstudio.engine.training.TrainingMethod;

/**
 * SAG (Le Roux, Schmidt and Bach, 2012) and SAGA (Defazio, Bach and Lacoste-Julien, 2014), which
 * remember each row's last gradient. The table starts at zero; SAG averages over the rows seen so
 * far, as its authors advise. An epoch is as many draws, with replacement, as there are rows.
 */
public final class AverageGradient extends Method {
  private static final int LARGEST_TABLE = Integer.MAX_VALUE - 8;

  private final Parameter rate;
  private final boolean unbiased;

  private AverageGradient(String id, String title, String help, Parameter rate, boolean unbiased) {
    super(id, title, Family.VARIANCE_REDUCTION, help, Takes.PENALTIES, List.of(rate));
    this.rate = rate;
    this.unbiased = unbiased;
  }

  public static TrainingMethod sag() {
    return new AverageGradient(
        "sag",
        "Stochastic average gradient",
        "Steps along the mean of every row's last gradient. Stores one gradient per row.",
        rate(0.003),
        false);
  }

  public static TrainingMethod saga() {
    return new AverageGradient(
        "saga",
        "SAGA",
        "Online descent whose noise is cancelled by every row's last gradient. Stores one gradient per row.",
        rate(0.01),
        true);
  }

  @Override
  public long memory(long weights) {
    return vectors(2, weights);
  }

  @Override
  public long memory(Network network, int rows, Settings settings) {
    return vectors(2L + rows, network.freeIndices().length) + vectors(1, rows);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    int rows = objective.rows();
    int size = objective.size();
    if ((long) rows * size > LARGEST_TABLE) {
      throw new SettingException(
          "'"
              + id()
              + "' cannot store a gradient for each of "
              + rows
              + " rows; 'svrg' stores none.");
    }
    double[] table = state.vector("row gradients", rows * size, 0);
    double[] sum = state.vector("gradient sum", size, 0);
    double[] seen = state.vector("rows seen", rows, 0);
    State.Scalar seenCount = state.scalar("count of rows seen", 0);
    double[] gradient = new double[size];
    int[] row = new int[1];
    double step = settings.real(rate);
    return (weights, random) -> {
      for (int draw = 0; draw < rows; draw++) {
        row[0] = random.nextInt(rows);
        objective.gradient(weights, row, 0, 1, gradient);
        seenCount.set(seenCount.get() + 1 - seen[row[0]]);
        seen[row[0]] = 1;
        for (int i = 0, at = row[0] * size; i < size; i++, at++) {
          double change = gradient[i] - table[at];
          weights[i] -=
              step * (unbiased ? change + sum[i] / rows : (sum[i] + change) / seenCount.get());
          sum[i] += change;
          table[at] = gradient[i];
        }
      }
      return objective.value(weights);
    };
  }
}
