package org.perceptronstudio.engine.trainers.newton;

import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.trainers.search.Directions;
import org.perceptronstudio.engine.trainers.search.SearchMethod;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/**
 * Newton's method with the exact Hessian, built column by column from Pearlmutter's products. A
 * multiple of the identity is added where it is not positive definite, and a line search guards the
 * step.
 */
public final class Newton extends SearchMethod {
  /** The first shift, as a share of the Hessian's diagonal. */
  private static final double FIRST_SHIFT = 1e-3;

  public Newton() {
    super(
        "newton",
        "Newton's method",
        Family.NEWTON,
        "Steps to the minimum of the exact second-order model. Costly, and best near a minimum.",
        Takes.DECAY,
        LOOSE);
  }

  @Override
  protected int matrixSize(Network network) {
    return network.freeIndices().length;
  }

  @Override
  public long memory(long weights) {
    return vectors(2 * weights + 300, weights);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    SymmetricMatrix hessian = objective.newMatrix();
    double[] axis = new double[objective.size()];
    double[] column = new double[objective.size()];
    return (weights, gradient, direction) -> {
      for (int i = 0; i < axis.length; i++) {
        axis[i] = 1;
        objective.hessianTimes(weights, axis, column);
        axis[i] = 0;
        for (int j = i; j < axis.length; j++) {
          hessian.set(i, j, column[j]);
        }
      }
      double least = Math.max(1e-12, FIRST_SHIFT * Curvatures.scale(hessian));
      Curvatures.solveDownhill(hessian, 0, least, gradient, direction);
    };
  }
}
