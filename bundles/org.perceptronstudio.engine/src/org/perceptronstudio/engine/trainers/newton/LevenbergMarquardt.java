package org.perceptronstudio.engine.trainers.newton;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Levenberg–Marquardt as Hagan and Menhaj (1994) apply it to networks: solve (JᵀJ + μI) Δw = −Jᵀe,
 * and raise μ until the step lowers the loss. Other losses than squared error take the objective's
 * Gauss–Newton curvature in place of JᵀJ.
 */
public final class LevenbergMarquardt extends Method {
  private static final Parameter MU =
      Parameter.real(
          "mu",
          "Damping μ",
          0.001,
          1e-20,
          1e20,
          "The first damping: small values give Gauss–Newton steps, large ones gradient descent.");
  private static final Parameter INCREASE =
      Parameter.real("increase", "Increase", 10, 1.01, 1000, "Multiplies μ after a failed step.");
  private static final Parameter DECREASE =
      Parameter.real("decrease", "Decrease", 0.1, 0.001, 1, "Multiplies μ after a good step.");
  private static final Parameter MAX_MU =
      Parameter.real("max-mu", "Largest μ", 1e10, 1, 1e30, "The run stops when μ passes this.");

  public LevenbergMarquardt() {
    super(
        "lm",
        "Levenberg–Marquardt",
        Family.NEWTON,
        "Damped Gauss–Newton steps. The most accurate choice up to a few thousand weights.",
        Takes.PENALTIES,
        List.of(MU, INCREASE, DECREASE, MAX_MU));
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return objectionToMatrix(network.freeIndices().length);
  }

  /** The running sum of JᵀJ, the matrix and its factor, and one block of J. */
  @Override
  public long memory(long weights) {
    return Double.BYTES * weights * (3 * weights + 300);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    return new Steps(objective, settings, state.scalar("mu", settings.real(MU)));
  }

  private static final class Steps implements Trainer {
    private final Objective objective;
    private final State.Scalar mu;
    private final double increase;
    private final double decrease;
    private final double largestMu;
    private final SymmetricMatrix curvature;
    private final double[] gradient;
    private final double[] trial;
    private boolean stuck;

    Steps(Objective objective, Settings settings, State.Scalar mu) {
      this.objective = objective;
      this.mu = mu;
      increase = settings.real(INCREASE);
      decrease = settings.real(DECREASE);
      largestMu = settings.real(MAX_MU);
      curvature = objective.newMatrix();
      gradient = new double[objective.size()];
      trial = new double[objective.size()];
    }

    @Override
    public double epoch(double[] weights, RandomGenerator random) {
      double loss = objective.gradient(weights, gradient);
      objective.curvature(weights, curvature);
      for (; mu.get() <= largestMu; mu.set(mu.get() * increase)) {
        double trialLoss = tryStep(weights);
        if (trialLoss < loss) {
          System.arraycopy(trial, 0, weights, 0, weights.length);
          mu.set(Math.max(mu.get() * decrease, MU.lowest()));
          return trialLoss;
        }
      }
      stuck = true;
      return loss;
    }

    private double tryStep(double[] weights) {
      // The objective is a mean over the rows, while the published μ goes with their sum.
      if (!curvature.solve(mu.get() / objective.rows(), gradient, trial)) {
        return Double.NaN;
      }
      for (int i = 0; i < trial.length; i++) {
        trial[i] = weights[i] - trial[i];
      }
      return objective.value(trial);
    }

    @Override
    public Optional<String> standstill() {
      return stuck
          ? Optional.of("no step lowers the loss, however strongly damped")
          : Optional.empty();
    }
  }
}
