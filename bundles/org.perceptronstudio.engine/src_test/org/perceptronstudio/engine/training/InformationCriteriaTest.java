package org.perceptronstudio.engine.training;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Predictor;
import org.perceptronstudio.engine.Regression;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;

class InformationCriteriaTest {
  private static final Samples SAMPLES = Regression.samples(1, 50, 3, 1, 0.2);

  private static Optional<InformationCriteria> criteria(
      Network network, Samples samples, String options) {
    return InformationCriteria.of(
        network, samples, Loss.MSE, Runs.plan("lm " + options, 0, 0).settings());
  }

  @Test
  void aLinearModelGetsTheTextbookValues() {
    Network fitted = Runs.linear(3, 1).withFreeWeights(Regression.leastSquares(SAMPLES));
    double deviance = 50 * Math.log(2 * Math.PI * Math.E * Runs.error(fitted, SAMPLES));
    InformationCriteria criteria = criteria(fitted, SAMPLES, "").orElseThrow();
    assertEquals(4, criteria.effectiveParameters(), 1e-6);
    assertEquals(deviance + 10, criteria.aic(), 1e-6);
    assertEquals(deviance + 5 * Math.log(50), criteria.bic(), 1e-6);
    assertEquals((deviance / 2 + 2.5 * Math.log(50)) / Math.log(2), criteria.mdl(), 1e-6);
  }

  /** The degrees of freedom of a linear smoother are Σ ∂ŷᵢ / ∂yᵢ. */
  @Test
  void decayLeavesTheTraceOfTheHatMatrix() {
    double trace = 0;
    for (int row = 0; row < 50; row++) {
      double[] impulse = new double[50];
      impulse[row] = 1;
      Network response =
          Runs.linear(3, 1)
              .withFreeWeights(
                  Regression.ridge(new Samples(50, SAMPLES.inputs(), impulse), 0, 0.4 * 50));
      trace += new Predictor(response).predict(SAMPLES.inputs())[row];
    }
    assertEquals(
        trace,
        criteria(Runs.linear(3, 1), SAMPLES, "decay=0.4").orElseThrow().effectiveParameters(),
        1e-6);
  }

  @Test
  void redundantWeightsDoNotCount() {
    Network deepLinear =
        Fixtures.initialised(Fixtures.layered(Activation.LINEAR, Activation.LINEAR, 3, 6, 1), 1);
    assertEquals(4, criteria(deepLinear, SAMPLES, "").orElseThrow().effectiveParameters(), 1e-3);
  }

  @Test
  void aFairCoinCostsOneBitARow() {
    Samples tosses = new Samples(8, new double[8], new double[] {0, 1, 0, 1, 1, 1, 0, 0});
    Network coin = Runs.blank(Activation.LINEAR, Activation.LOGISTIC, 1, 1);
    assertEquals(
        8 + 1.5,
        InformationCriteria.of(coin, tosses, Loss.CROSS_ENTROPY, 1).orElseThrow().mdl(),
        1e-9);
  }

  @Test
  void thereAreNoneForLargeOrThresholdNetworks() {
    assertEquals(
        Optional.empty(),
        criteria(Runs.blank(Activation.TANH, Activation.LINEAR, 3, 300, 1), SAMPLES, ""));
    assertEquals(
        Optional.empty(),
        criteria(Runs.blank(Activation.THRESHOLD, Activation.LINEAR, 3, 3, 1), SAMPLES, ""));
  }
}
