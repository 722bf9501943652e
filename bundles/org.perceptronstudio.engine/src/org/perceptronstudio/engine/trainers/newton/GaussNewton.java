package org.perceptronstudio.engine.trainers.newton;

import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.trainers.search.Directions;
import org.perceptronstudio.engine.trainers.search.SearchMethod;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/**
 * The Gauss–Newton method with Hartley's (1961) line search. A network's JᵀJ is nearly always
 * singular, so a small fixed share of its diagonal stands in for the pseudoinverse's cut-off.
 */
public final class GaussNewton extends SearchMethod {
  private static final Parameter RIDGE =
      Parameter.real(
          "ridge",
          "Ridge",
          1e-6,
          0,
          1,
          "This share of the mean curvature is added in every direction, so that the equations can be solved.");

  public GaussNewton() {
    super(
        "gauss-newton",
        "Gauss–Newton",
        Family.NEWTON,
        "Newton steps from first derivatives alone, with a line search. Solves a linear network in one epoch.",
        Takes.PENALTIES,
        LOOSE,
        RIDGE);
  }

  @Override
  protected int matrixSize(Network network) {
    return network.freeIndices().length;
  }

  @Override
  public long memory(long weights) {
    return Curvatures.memory(weights);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    SymmetricMatrix curvature = objective.newMatrix();
    double ridge = settings.real(RIDGE);
    return (weights, gradient, direction) -> {
      objective.curvature(weights, curvature);
      double scale = Math.max(1e-12, Curvatures.scale(curvature));
      Curvatures.solveDownhill(curvature, ridge * scale, 1e-12 * scale, gradient, direction);
    };
  }
}
