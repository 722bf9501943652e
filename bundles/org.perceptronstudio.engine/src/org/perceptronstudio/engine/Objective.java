package org.perceptronstudio.engine;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.perceptronstudio.engine.internal.Problem;

/**
 * A loss as a function of a flat vector of free weights: all that a trainer sees of a network and
 * its data. For one thread at a time. Any call throws {@link CancellationException} soon after the
 * run is cancelled.
 */
public interface Objective {
  /** Receives consecutive rows of the Jacobian; the array is valid during the call only. */
  @FunctionalInterface
  interface JacobianSink {
    /**
     * @param block one row per pattern and output, with one derivative per free weight
     */
    void accept(int firstRow, int rowCount, double[] block);
  }

  /**
   * The mean loss of a network over some rows, plus {@code decay / 2} times the sum of its squared
   * free weights, biases excepted.
   */
  static Objective of(
      Network network,
      Samples samples,
      Loss loss,
      double decay,
      Compute compute,
      BooleanSupplier cancelled) {
    Problem problem = new Problem(network, samples, loss, decay, compute, cancelled);
    return compute.precision() == 32
        ? new org.perceptronstudio.engine.internal.f32.NetworkObjective(problem)
        : new org.perceptronstudio.engine.internal.f64.NetworkObjective(problem);
  }

  /** The number of free weights. */
  int size();

  int rows();

  double value(double[] weights);

  /** Overwrites {@code gradient} and returns the value. */
  double gradient(double[] weights, double[] gradient);

  /** The network's outputs, row by row. */
  double[] outputs(double[] weights);

  /** Passes on the derivatives of the outputs by the weights, a block of rows at a time. */
  void jacobian(double[] weights, JacobianSink sink);

  /** A matrix for {@link #curvature} to fill. */
  SymmetricMatrix newMatrix();

  /**
   * Overwrites {@code matrix} with the Gauss–Newton approximation of the Hessian: JᵀJ / rows for
   * squared error, and Schraudolph's (2002) generalisation for the other losses. Only one block of
   * J exists at a time.
   */
  void curvature(double[] weights, SymmetricMatrix matrix);

  /**
   * Takes the rows in the given order and updates {@code weights} after every {@code batch} of
   * them. Returns the mean of the values met on the way.
   */
  double sweep(double[] weights, int[] order, int batch, UpdateRule rule);
}
