package org.perceptronstudio.engine.trainers.newton;

import java.util.Optional;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Levenberg–Marquardt as Hagan and Menhaj (1994) apply it to networks: solve (JᵀJ + μI) Δw = −Jᵀe,
 * and raise μ until the step lowers the loss. Other losses than squared error take the objective's
 * Gauss–Newton curvature in place of JᵀJ.
 */
public final class LevenbergMarquardt extends Method {
  public LevenbergMarquardt() {
    super(
        "lm",
        "Levenberg–Marquardt",
        Family.NEWTON,
        "Damped Gauss–Newton steps. The most accurate choice up to a few thousand weights.",
        Takes.PENALTIES,
        DampedSteps.PARAMETERS);
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return objectionToMatrix(network.freeIndices().length);
  }

  @Override
  public long memory(long weights) {
    return Curvatures.memory(weights);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    SymmetricMatrix curvature = objective.newMatrix();
    return new DampedSteps(objective, settings, state) {
      @Override
      void measure(double[] weights, double loss) {
        objective.curvature(weights, curvature);
      }

      @Override
      boolean solve(double shift) {
        return curvature.solve(shift, gradient, step);
      }
    };
  }
}
