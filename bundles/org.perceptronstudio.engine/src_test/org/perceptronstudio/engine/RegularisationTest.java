package org.perceptronstudio.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegularisationTest {
  /** Hidden unit: bias 9, weight 3. Outputs: biases 9 and 9, weights −3 and 4. */
  private static final Network CHAIN =
      Runs.blank(Activation.LINEAR, Activation.LINEAR, 1, 1, 2)
          .withFreeWeights(new double[] {9, 3, 9, 9, -3, 4});

  private static Objective objective(String options, Network network, Samples samples) {
    return Objective.of(
        network,
        samples,
        Loss.MSE,
        Runs.plan("adam " + options, 0, 0).settings().regularisation(),
        Fixtures.VECTOR,
        () -> false);
  }

  @ParameterizedTest
  @CsvSource({
    "decay=1,17",
    "l1=1,10",
    "elimination=1 elimination-scale=3,1.64",
    "group-lasso=1,10.0710678118654755",
    "sensitivity=1,112.5"
  })
  void eachPenaltyHasItsPublishedValue(String options, double expected) {
    Samples rows = new Samples(2, new double[] {1, 2}, new double[4]);
    double[] weights = CHAIN.weights();
    assertEquals(
        expected,
        objective(options, CHAIN, rows).value(weights) - objective("", CHAIN, rows).value(weights),
        1e-10);
  }

  /**
   * With output 12 (x = 1) through two hidden units, the noise adds half its variance to the loss.
   */
  @ParameterizedTest
  @CsvSource({
    "jitter=0.1,0.72",
    "dropout=0.2,9",
    "weight-noise=0.01,0.00235",
    "weight-noise=0.01 weight-noise-kind=multiplicative,0.0072"
  })
  void noiseRaisesTheExpectedLossAsTheoryPredicts(String options, double expected) {
    Network network =
        Runs.blank(Activation.LINEAR, Activation.LINEAR, 1, 2, 1)
            .withFreeWeights(new double[] {0, 0, 2, 2, 0, 3, 3});
    Objective objective =
        objective(options, network, new Samples(1, new double[] {1}, new double[] {12}));
    double[] weights = network.weights();
    double mean =
        DoubleStream.generate(() -> objective.gradient(weights, new double[7]))
            .limit(20_000)
            .average()
            .orElseThrow();
    assertEquals(expected, mean, 0.05 * expected);
    assertEquals(0, objective.value(weights));
  }

  /** The same seed gives the same noise, so the noisy loss can be differenced. */
  @ParameterizedTest
  @ValueSource(strings = {"jitter=0.2", "dropout=0.4", "weight-noise=0.1"})
  void aNoisyOrAnnealedGradientIsThatOfItsOwnLoss(String options) {
    Network network =
        Fixtures.initialised(Fixtures.layered(Activation.TANH, Activation.LOGISTIC, 3, 5, 4, 2), 1);
    Objective objective =
        objective(options, network, Fixtures.randomSamples(new Random(1), network.topology(), 70));
    ToDoubleBiFunction<double[], double[]> noisy =
        (at, gradient) -> {
          objective.seedNoise(5);
          return objective.distorted(0, 0.3, () -> objective.gradient(at, gradient));
        };
    double[] weights = network.weights();
    double[] gradient = new double[weights.length];
    noisy.applyAsDouble(weights, gradient);
    for (int i = 0; i < weights.length; i++) {
      DerivativesTest.assertSlopes(
          at -> new double[] {noisy.applyAsDouble(at, new double[at.length])},
          weights,
          i,
          gradient);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lm l1=0.003",
        "lm group-lasso=0.003",
        "lbfgs group-lasso=0.003",
        "lm elimination=0.003 elimination-scale=0.3"
      })
  void sparsePenaltiesSilenceAUselessInput(String spec) {
    Random random = new Random(1);
    double[] x = Fixtures.uniform(random, 400);
    Samples samples =
        new Samples(
            200,
            x,
            IntStream.range(0, 200)
                .mapToDouble(row -> Math.tanh(2 * x[2 * row]) + 0.05 * random.nextGaussian())
                .toArray());
    Network trained =
        Runs.run(spec, Runs.blank(Activation.TANH, Activation.LINEAR, 2, 4, 1), samples, 300)
            .network();
    assertArrayEquals(new double[4], Arrays.copyOfRange(trained.weights(), 8, 12), 0.02);
    assertTrue(Runs.error(trained, samples) < 0.01);
  }
}
