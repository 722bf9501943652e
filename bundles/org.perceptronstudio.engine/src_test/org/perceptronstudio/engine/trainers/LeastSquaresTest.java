package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Predictor;
import org.perceptronstudio.engine.Regression;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Fit;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.StopReason;

/** Methods beside the solutions of linear problems that EJML finds. */
class LeastSquaresTest {
  private static final int ROWS = 60;
  private static final Network LINEAR = Runs.linear(4, 2);
  private static final Samples EXACT = Regression.samples(1, ROWS, 4, 2, 0);
  private static final Samples NOISY = Regression.samples(1, ROWS, 4, 2, 0.3);

  private static double distance(double[] expected, double[] actual) {
    return IntStream.range(0, expected.length)
        .mapToDouble(i -> Math.abs(expected[i] - actual[i]))
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"mu-lms", "alpha-lms", "alpha-lms rate=1.9", "delta"})
  void linearUnitsReachTheSolution(String spec) {
    assertArrayEquals(Regression.leastSquares(EXACT), Runs.weights(spec, LINEAR, EXACT, 300), 1e-9);
  }

  @Test
  void alphaLmsDivergesAboveTwo() {
    assertEquals(StopReason.DIVERGED, Runs.run("alpha-lms rate=2.1", LINEAR, EXACT, 300).reason());
  }

  @Test
  void anAdalineFitsItsNetInputToSigns() {
    double[] signs = Arrays.stream(NOISY.targets()).map(Math::signum).toArray();
    Samples classes =
        new Samples(
            ROWS, NOISY.inputs(), Arrays.stream(signs).map(sign -> (sign + 1) / 2).toArray());
    Network adalines = Runs.blank(Activation.LINEAR, Activation.THRESHOLD, 4, 2);
    assertArrayEquals(
        Regression.leastSquares(new Samples(ROWS, NOISY.inputs(), signs)),
        Runs.weights("mu-lms rate=0.001", adalines, classes, 1500),
        0.01);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sag", "saga", "svrg"})
  void varianceReductionConvergesLinearlyWherePlainDescentStalls(String id) {
    double[] solution = Regression.ridge(NOISY, 0, 0.1 * ROWS);
    String options = " decay=0.1 rate=0.02";
    assertTrue(distance(solution, Runs.weights(id + options, LINEAR, NOISY, 30)) < 1e-3);
    assertTrue(distance(solution, Runs.weights(id + options, LINEAR, NOISY, 60)) < 1e-6);
    assertTrue(distance(solution, Runs.weights(id + options, LINEAR, NOISY, 120)) < 1e-12);
    assertTrue(
        distance(
                solution, Runs.weights("backprop batch=1 momentum=0" + options, LINEAR, NOISY, 120))
            > 1e-3);
  }

  @ParameterizedTest
  @CsvSource({
    "newton,1e-12",
    "gauss-newton ridge=0,1e-12",
    "gauss-newton,1e-4",
    "natural-gradient rate=1 damping=1e-15,1e-12",
    "layerwise,1e-12",
    "lm-block mu=1e-20,1e-12"
  })
  void oneStepSolvesALinearNetwork(String spec, double tolerance) {
    assertArrayEquals(
        Regression.leastSquares(NOISY), Runs.weights(spec, LINEAR, NOISY, 1), tolerance);
    assertArrayEquals(
        Regression.ridge(NOISY, 0, 0.2 * ROWS),
        Runs.weights(spec + " decay=0.2", LINEAR, NOISY, 1),
        tolerance);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rls covariance=0.5",
        "ekf covariance=2 measurement-noise=4 process-noise=0",
        "decoupled-ekf covariance=0.5 process-noise=0"
      })
  void onePassOfAFilterIsRidgeRegression(String spec) {
    assertArrayEquals(
        Regression.ridge(NOISY, 2, 2), Runs.weights(spec + " init=keep", LINEAR, NOISY, 1), 1e-12);
  }

  @Test
  void trueWeightDecayDoesNotFadeWithThePasses() {
    assertArrayEquals(
        Regression.ridge(NOISY, 2.0 / 5, 2.0 / 5 + 0.3 * ROWS),
        Runs.weights("rls covariance=0.5 decay=0.3 init=keep", LINEAR, NOISY, 5),
        1e-12);
  }

  /** After t looks at one row, the prior weighs λᵗ and the looks 1 + λ + … + λᵗ⁻¹. */
  @Test
  void forgettingWeighsThePastExponentially() {
    Samples row = new Samples(1, new double[] {2}, new double[] {1});
    double ridge = 0.125 / 1.75;
    assertArrayEquals(
        Regression.ridge(row, ridge, ridge),
        Runs.weights("rls covariance=1 forgetting=0.5 init=keep", Runs.linear(1, 1), row, 3),
        1e-14);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ekf", "rls", "rls forgetting=0.999"})
  void theCovarianceStaysSymmetricAndPositiveDefinite(String spec) {
    Fit fit =
        Runs.fit(
            Runs.blank(Activation.TANH, Activation.LINEAR, 2, 4, 1),
            Fixtures.surface(1, 500, 0.1),
            Loss.MSE,
            Runs.plan(spec, 1, 200));
    assertEquals(StopReason.EPOCHS, fit.run().reason());
    DMatrixRMaj covariance = DMatrixRMaj.wrap(17, 17, fit.state().save().get("covariance 0"));
    assertArrayEquals(covariance.data, CommonOps_DDRM.transpose(covariance, null).data);
    assertTrue(Regression.eigenvalues(covariance)[0] > 0);
  }

  @ParameterizedTest
  @CsvSource({"layerwise,7", "rprop init=least-squares,0"})
  void outputWeightsEqualTheQrSolution(String spec, int epochs) {
    Samples surface = Fixtures.surface(1, ROWS, 0.1);
    double[] weights =
        Runs.weights(
            spec, Runs.blank(Activation.TANH, Activation.LINEAR, 2, 5, 1), surface, epochs);
    Network hidden = Runs.blank(Activation.TANH, Activation.TANH, 2, 5).withFreeWeights(weights);
    Samples features =
        new Samples(ROWS, new Predictor(hidden).predict(surface.inputs()), surface.targets());
    assertArrayEquals(Regression.leastSquares(features), Arrays.copyOfRange(weights, 15, 21), 1e-7);
  }

  @Test
  void theInverseEigenvalueScheduleFindsTheLargest() {
    Outcome outcome = Runs.run("backprop schedule=inverse-eigenvalue", LINEAR, NOISY, 3);
    assertEquals(
        Regression.eigenvalues(NOISY)[4], outcome.figures().get("largest eigenvalue"), 1e-9);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.2})
  void bayesianRegularisationRecoversTheNoiseLevel(double noise) {
    Outcome outcome =
        Runs.run(
            "bayesian",
            Runs.blank(Activation.TANH, Activation.LINEAR, 2, 15, 1),
            Fixtures.surface(1, 400, noise),
            150);
    assertEquals(noise, outcome.figures().get("noise deviation"), 0.12 * noise);
    assertTrue(outcome.figures().get("effective parameters") < 50);
    assertTrue(Runs.error(outcome.network(), Fixtures.surface(2, 500, 0)) < noise * noise / 4);
  }

  @Test
  void bayesianRegularisationCopesWithMoreWeightsThanRows() {
    Network large = Runs.blank(Activation.TANH, Activation.LINEAR, 2, 20, 1);
    Samples few = Fixtures.surface(1, 50, 0.1);
    Samples truth = Fixtures.surface(2, 500, 0);
    double error = Runs.error(Runs.run("bayesian", large, few, 200).network(), truth);
    assertTrue(
        error < 0.01 && error < Runs.error(Runs.run("lm", large, few, 200).network(), truth) / 5,
        "error " + error);
  }

  @Test
  void bayesianRegularisationEndsAtMacKaysFixedPoint() {
    Outcome outcome = Runs.run("bayesian", LINEAR, NOISY, 100);
    double decay = outcome.figures().get("weight decay");
    double[] weights = outcome.network().weights();
    double gamma =
        2
            * Arrays.stream(Regression.eigenvalues(NOISY))
                .map(value -> value / (value + decay))
                .sum();
    double variance = 2 * ROWS * Runs.error(outcome.network(), NOISY) / (2 * ROWS - gamma);
    assertArrayEquals(Regression.ridge(NOISY, decay * ROWS, decay * ROWS), weights, 1e-6);
    assertEquals(gamma, outcome.figures().get("effective parameters"), 1e-6);
    assertEquals(
        variance * gamma / Arrays.stream(weights).map(w -> w * w).sum(), decay * ROWS, 1e-6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lm",
        "bayesian",
        "gauss-newton",
        "newton",
        "lm-block",
        "lm-momentum",
        "natural-gradient",
        "ekf",
        "decoupled-ekf",
        "rls"
      })
  void curvatureMethodsHandleSoftmaxWithCrossEntropy(String spec) {
    Samples surface = Fixtures.surface(1, 150, 0);
    double[] classes = new double[450];
    for (int row = 0; row < 150; row++) {
      double height = surface.targets()[row];
      classes[3 * row + (height < -0.2 ? 0 : height < 0.2 ? 1 : 2)] = 1;
    }
    Samples samples = new Samples(150, surface.inputs(), classes);
    Outcome outcome =
        Runs.fit(
                Runs.blank(Activation.TANH, Activation.SOFTMAX, 2, 8, 3),
                samples,
                Loss.CROSS_ENTROPY,
                Runs.plan(spec, 1, 100))
            .run();
    assertTrue(
        Runs.error(outcome.network(), samples) < 0.04,
        "error " + Runs.error(outcome.network(), samples));
  }

  /** On a linear network the damped curvature is known, so the step's geometry can be checked. */
  @Test
  void aMomentumStepHasItsRadiusAndPromiseAndLeansToTheLast() {
    Samples samples = Regression.samples(2, ROWS, 4, 1, 0.3);
    Fit fit =
        Runs.fit(
            Runs.linear(4, 1),
            samples,
            Loss.MSE,
            Runs.plan("lm-momentum variant=lmam radius=0.3 xi=0.8 mu=1e-20 init=keep", 0, 1));
    double[] last = {0.3, -0.1, 0.2, 0.5, -0.4};
    Map<String, double[]> state = fit.state().save();
    state.put("last step", Arrays.stream(last).map(value -> -value).toArray());
    fit.state().restore(state);
    double[] after = fit.run().network().weights();
    double[] solution = Regression.leastSquares(samples);
    DMatrixRMaj design = Regression.design(samples.inputs(), ROWS);
    Function<double[], double[]> moved =
        step -> CommonOps_DDRM.mult(design, DMatrixRMaj.wrap(5, 1, step), null).data;
    ToDoubleBiFunction<double[], double[]> angle =
        (a, b) ->
            Math.acos(
                Vectors.dot(moved.apply(a), moved.apply(b))
                    / Vectors.norm(moved.apply(a))
                    / Vectors.norm(moved.apply(b)));
    assertEquals(0.3, Vectors.norm(moved.apply(after)), 1e-9);
    assertEquals(Math.acos(0.8), angle.applyAsDouble(after, solution), 1e-9);
    assertEquals(
        Math.abs(angle.applyAsDouble(last, solution) - Math.acos(0.8)),
        angle.applyAsDouble(after, last),
        1e-9);
  }
}
