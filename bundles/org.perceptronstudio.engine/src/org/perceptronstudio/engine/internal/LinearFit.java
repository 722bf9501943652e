package org.perceptronstudio.engine.internal;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.Topology;

/** Least-squares weights for the units of one layer, given the signals that feed it. */
public final class LinearFit {
  /** Damping, relative to each signal's power, that lets dependent signals be solved. */
  private static final double DAMPING = 1e-10;

  /** Solving again for what is left over removes the damping's bias and most of the rounding. */
  private static final int PASSES = 2;

  private final Objective objective;
  private final double[] signals;
  private final int width;
  private final double ridge;
  private final double[] current;
  private final SymmetricMatrix products;
  private final SymmetricMatrix system;
  private boolean[] factorisedFor = new boolean[0];

  /**
   * @param signals what feeds the layer, row by row
   * @param decay the objective's weight decay
   */
  public LinearFit(Objective objective, double[] signals, double decay) {
    this.objective = objective;
    this.signals = signals;
    width = 1 + signals.length / objective.rows();
    ridge = decay * objective.rows();
    current = new double[width];
    products = objective.newMatrix(width);
    system = objective.newMatrix(width);
    for (int row = 0; row < objective.rows(); row++) {
      load(row);
      products.addOuterProduct(objective.samples().importance(row), current);
    }
  }

  /** The bytes needed for so many rows and signals. */
  public static long memory(long rows, long signals) {
    return Double.BYTES * signals * (rows + 4 * signals);
  }

  private void load(int row) {
    objective.stopIfCancelled();
    current[0] = 1;
    System.arraycopy(signals, row * (width - 1), current, 1, width - 1);
  }

  /**
   * Sets a unit's free weights so that its net inputs come closest to those wanted, by row. Signals
   * too large to square make them NaN.
   */
  public void fit(Unit unit, IntToDoubleFunction wanted, double[] weights) {
    boolean solvable = factorise(unit);
    double[] pull = new double[width];
    for (int pass = 0; pass < PASSES; pass++) {
      Arrays.setAll(pull, i -> i == 0 ? 0 : -ridge * unit.weight(weights, i));
      for (int row = 0; row < objective.rows(); row++) {
        load(row);
        double error = wanted.applyAsDouble(row) - unit.net(weights, current);
        Vectors.add(objective.samples().importance(row) * error, current, pull);
      }
      system.substitute(pull, pull);
      unit.add(weights, solvable ? 1 : Double.NaN, pull);
    }
  }

  /** Fixed weights are cut loose from the others. Units with the same mask share one factor. */
  private boolean factorise(Unit unit) {
    boolean[] free = new boolean[width];
    for (int i = 0; i < width; i++) {
      free[i] = unit.isFree(i);
    }
    if (Arrays.equals(free, factorisedFor)) {
      return true;
    }
    for (int i = 0; i < width; i++) {
      double power = products.get(i, i) + (i == 0 ? 0 : ridge);
      system.set(i, i, power == 0 ? 1 : power * (1 + DAMPING));
      for (int j = i + 1; j < width; j++) {
        system.set(i, j, free[i] && free[j] ? products.get(i, j) : 0);
      }
    }
    boolean solvable = system.factorise(0);
    factorisedFor = solvable ? free : new boolean[0];
    return solvable;
  }

  /** Fits every output unit to the net input that {@code wanted} gives for each target. */
  public static void fitOutputs(
      Objective objective, double decay, DoubleUnaryOperator wanted, double[] weights) {
    Topology topology = objective.network().topology();
    int layer = topology.outputLayer();
    double gain = topology.gain(layer);
    LinearFit fit =
        new LinearFit(objective, objective.signals(weights, layer), decay / (gain * gain));
    Unit[] units = Unit.ofLayer(objective.network(), layer);
    double[] targets = objective.samples().targets();
    for (int j = 0; j < units.length; j++) {
      int output = j;
      fit.fit(
          units[j],
          row -> wanted.applyAsDouble(targets[row * units.length + output]) / gain,
          weights);
    }
  }
}
