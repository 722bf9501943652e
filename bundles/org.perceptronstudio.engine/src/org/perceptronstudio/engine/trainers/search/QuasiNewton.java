package org.perceptronstudio.engine.trainers.search;

import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/**
 * The BFGS (Broyden, Fletcher, Goldfarb and Shanno, 1970) and DFP (Davidon, 1959; Fletcher and
 * Powell, 1963) updates of the inverse Hessian, from the identity. A step that shows no positive
 * curvature is not learnt from.
 */
public final class QuasiNewton extends SearchMethod {
  private final boolean davidon;

  private QuasiNewton(String id, String title, String help, boolean davidon) {
    super(id, title, Family.QUASI_NEWTON, help, Takes.PENALTIES, davidon ? TIGHT : LOOSE);
    this.davidon = davidon;
  }

  public static QuasiNewton bfgs() {
    return new QuasiNewton(
        "bfgs",
        "BFGS",
        "Builds up the inverse Hessian from successive gradients. Fast up to a few thousand weights.",
        false);
  }

  public static QuasiNewton dfp() {
    return new QuasiNewton(
        "dfp",
        "Davidon–Fletcher–Powell",
        "The forerunner of BFGS. It needs more exact line searches.",
        true);
  }

  @Override
  protected int matrixSize(Network network) {
    return network.freeIndices().length;
  }

  @Override
  public long memory(long weights) {
    return vectors(weights + 1 + SEARCH_VECTORS, weights);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    int size = objective.size();
    double[] inverse = state.vector("inverse Hessian", size * size, 0);
    State.Scalar updates = state.scalar("updates", 0);
    double[] image = new double[size];
    return new Directions() {
      @Override
      public void propose(double[] weights, double[] gradient, double[] direction) {
        if (updates.get() == 0) {
          Vectors.setIdentity(inverse, size, 1);
        }
        Vectors.multiply(inverse, gradient, direction);
        Vectors.scale(-1, direction, direction);
      }

      @Override
      public void learn(double[] step, double[] change) {
        objective.stopIfCancelled();
        double curvature = Vectors.dot(step, change);
        Vectors.multiply(inverse, change, image);
        double stretch = Vectors.dot(change, image);
        if (curvature > 0 && stretch > 0) {
          double ofSteps = (davidon ? 1 : 1 + stretch / curvature) / curvature;
          double ofBoth = davidon ? 0 : -1 / curvature;
          double ofImages = davidon ? -1 / stretch : 0;
          for (int i = 0; i < size; i++) {
            double byStep = ofSteps * step[i] + ofBoth * image[i];
            double byImage = ofBoth * step[i] + ofImages * image[i];
            for (int j = 0; j < size; j++) {
              inverse[i * size + j] += byStep * step[j] + byImage * image[j];
            }
          }
          updates.set(updates.get() + 1);
        }
      }

      @Override
      public boolean forget() {
        return updates.reset();
      }

      @Override
      public boolean isScaled() {
        return updates.get() > 0;
      }
    };
  }
}
