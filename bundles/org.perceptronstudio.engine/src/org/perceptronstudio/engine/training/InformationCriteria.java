package org.perceptronstudio.engine.training;

import java.util.Arrays;
import java.util.Optional;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Regularisation;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.SymmetricMatrix;

/**
 * Scores that weigh a network's fit against its complexity; lower is better. Squared error counts
 * as Gaussian noise of one unknown variance, which is one more parameter.
 *
 * @param effectiveParameters Moody's (1992) tr(G (G + D)⁻¹), for the Gauss–Newton matrix G and the
 *     curvature D of the penalties on the weights; without any, the rank of G
 * @param aic Akaike's (1974) −2 ln L + 2 k
 * @param bic Schwarz's (1978) −2 ln L + k ln rows
 * @param mdl Rissanen's (1978) two-part code length, −log₂ L + (k / 2) log₂ rows, in bits
 */
public record InformationCriteria(double effectiveParameters, double aic, double bic, double mdl) {
  /** The most free weights, and the most rows × outputs × weights², that are quick to work with. */
  private static final int MAX_WEIGHTS = 1000;

  private static final double MAX_WORK = 1e11;

  /** Directions with less than this share of the mean curvature do not count. */
  private static final double NEGLIGIBLE = 1e-10;

  /** The integral of exp(−loss) for Huber's loss: √(2π) erf(1/√2) + 2/√e. */
  private static final double HUBER_AREA = 2.924310103;

  /** Empty for threshold units, for a perfect fit, and where the matrix would be slow. */
  public static Optional<InformationCriteria> of(
      Network network, Samples samples, Loss loss, Settings settings) {
    double[] weights = network.freeWeights();
    double work = (double) samples.targets().length * weights.length * weights.length;
    if (weights.length > MAX_WEIGHTS
        || work > MAX_WORK
        || network.topology().hasLayer(Activation::isThreshold)) {
      return Optional.empty();
    }
    Objective objective = objective(network, samples, loss, settings.regularisation());
    SymmetricMatrix curvature = objective.newMatrix();
    objective.curvature(weights, curvature);
    double[] penalty = objective.penaltyCurvature(weights);
    double floor =
        NEGLIGIBLE
            * (curvature.trace() - Arrays.stream(penalty).sum())
            / Math.max(1, weights.length);
    if (!curvature.factorise(floor)) {
      return Optional.empty();
    }
    double[] variances = curvature.inverseDiagonal();
    double effective = 0;
    for (int i = 0; i < weights.length; i++) {
      effective += 1 - (penalty[i] + floor) * variances[i];
    }
    return of(network, samples, loss, effective);
  }

  /** For a method that has found the effective number of parameters itself. */
  public static Optional<InformationCriteria> of(
      Network network, Samples samples, Loss loss, double effectiveParameters) {
    double total =
        samples.rows()
            * objective(network, samples, loss, Regularisation.NONE).value(network.freeWeights());
    int targets = samples.targets().length;
    double deviance =
        switch (loss) {
          case MSE -> targets * (StrictMath.log(2 * Math.PI * 2 * total / targets) + 1);
          case HUBER -> 2 * (total + targets * StrictMath.log(HUBER_AREA));
          case CROSS_ENTROPY -> 2 * total;
        };
    double parameters = effectiveParameters + (loss == Loss.MSE ? 1 : 0);
    double bic = deviance + parameters * StrictMath.log(samples.rows());
    return Double.isFinite(bic)
        ? Optional.of(
            new InformationCriteria(
                effectiveParameters, deviance + 2 * parameters, bic, bic / (2 * StrictMath.log(2))))
        : Optional.empty();
  }

  private static Objective objective(
      Network network, Samples samples, Loss loss, Regularisation terms) {
    return Objective.of(network, samples, loss, terms, Compute.standard(), () -> false);
  }
}
