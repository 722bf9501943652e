package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Regression;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.trainers.gradient.Adam;
import org.perceptronstudio.engine.trainers.gradient.Backprop;
import org.perceptronstudio.engine.trainers.local.Rprop;
import org.perceptronstudio.engine.trainers.newton.LevenbergMarquardt;
import org.perceptronstudio.engine.training.TrainingMethod;

/** Each method beside its published formulas, on y = b + w x. */
class WorkedStepsTest {
  private static final Network LINE =
      new Network(
          Fixtures.layered(Activation.LINEAR, Activation.LINEAR, 1, 1), new double[] {0, 0});

  /** The gradient by (b, w) is (e, 2 e), where e = b + 2 w − 1. */
  private static final Samples POINT = new Samples(1, new double[] {2}, new double[] {1});

  private static double[] after(
      int epochs, TrainingMethod method, Map<String, String> settings, Samples samples) {
    return Fixtures.training(
            LINE, samples, Fixtures.VECTOR, Fixtures.plan(method, settings, epochs))
        .run()
        .network()
        .freeWeights();
  }

  @Test
  void momentum() {
    // e = −1 gives the step (0.1, 0.2); then e = −0.5 gives (0.05, 0.1) plus half the first.
    Map<String, String> settings = Map.of("rate", "0.1", "momentum", "0.5");
    assertArrayEquals(new double[] {0.2, 0.4}, after(2, new Backprop(), settings, POINT), 1e-15);
  }

  @Test
  void nesterovMomentum() {
    // v = 0.1 and b = 0.15; then e = −0.25, v = 0.075, and b grows by 0.0375 + 0.025.
    Map<String, String> settings = Map.of("rate", "0.1", "momentum", "0.5", "nesterov", "true");
    assertArrayEquals(
        new double[] {0.2125, 0.425}, after(2, new Backprop(), settings, POINT), 1e-15);
  }

  @ParameterizedTest
  @CsvSource({"0,1", "1,5", "2,3", "9,1"})
  void anEpochMakesOneUpdatePerBatch(String batch, int updates) {
    Samples fiveAlike = new Samples(5, new double[] {2, 2, 2, 2, 2}, new double[] {1, 1, 1, 1, 1});
    double[] weights =
        after(1, new Backprop(), Map.of("rate", "0.1", "momentum", "0", "batch", batch), fiveAlike);
    assertEquals(-Math.pow(0.5, updates), weights[0] + 2 * weights[1] - 1, 1e-15);
  }

  @Test
  void everyEpochVisitsEveryRowOnce() {
    double[] targets = IntStream.range(0, 20).mapToDouble(i -> 1 << i).toArray();
    Samples powers = new Samples(20, new double[20], targets);
    Map<String, String> tiny = Map.of("rate", "1e-12", "momentum", "0", "batch", "1");
    assertEquals(3 * ((1 << 20) - 1), after(3, new Backprop(), tiny, powers)[0] * 1e12, 0.01);
  }

  @Test
  void adam() {
    double[] weights = new double[2];
    double[] m = new double[2];
    double[] v = new double[2];
    for (int t = 1; t <= 30; t++) {
      double error = weights[0] + 2 * weights[1] - 1;
      for (int i = 0; i < 2; i++) {
        double g = error * (i + 1);
        m[i] = 0.9 * m[i] + 0.1 * g;
        v[i] = 0.999 * v[i] + 0.001 * g * g;
        weights[i] -=
            0.05
                * m[i]
                / (1 - Math.pow(0.9, t))
                / (Math.sqrt(v[i] / (1 - Math.pow(0.999, t))) + 1e-8);
      }
    }
    assertArrayEquals(weights, after(30, new Adam(), Map.of("rate", "0.05"), POINT), 1e-12);
  }

  /** Both weights go 0.1, 0.22, 0.364; the sign then turns at 1/3, and the loss has fallen. */
  @ParameterizedTest
  @CsvSource({"i-,0.364,0.292", "-,0.292,0.328", "+,0.22,0.292", "i+,0.364,0.292"})
  void rprop(String variant, double fourth, double fifth) {
    Map<String, String> settings = Map.of("variant", variant);
    assertEquals(0.364, after(3, new Rprop(), settings, POINT)[0], 1e-15);
    assertEquals(fourth, after(4, new Rprop(), settings, POINT)[0], 1e-15);
    assertEquals(fifth, after(5, new Rprop(), settings, POINT)[0], 1e-15);
  }

  /** The bias after some epochs from zero, worked out on paper; the other weight is twice that. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    # 0.1, then e = −0.5 at half the rate.
    backprop rate=0.1 momentum=0 schedule=search-then-converge search-epochs=1 | 2 | 0.125
    backprop rate=0.1 momentum=0 schedule=bold-driver | 2 | 0.155
    # The step at 0.5 overshoots and is undone.
    backprop rate=0.5 schedule=bold-driver | 2 | 0.25
    backprop rate=0.1 schedule=fan-in | 1 | 0.05
    backprop momentum=0 schedule=inverse-eigenvalue | 1 | 0.2
    # The second step is 0.05 at a gain of 1, which then grows by 0.4 · 0.25.
    backprop rate=0.1 momentum=0 gain-rate=0.4 | 2 | 0.165
    silva-almeida | 2 | 0.16
    silva-almeida rate=0.45 | 2 | 0.36
    # 0.1, then 0.09 + 0.105 · 0.5; e turns positive, so that step is taken back.
    supersab rate=0.1 | 2 | 0.2425
    supersab rate=0.1 | 3 | 0.1
    delta-bar-delta rate=0.1 | 2 | 0.155
    delta-bar-delta rate=0.3 | 2 | 0.18
    # 0.05, then the growth limit's 0.0875 and a gradient step of 0.0375.
    quickprop rate=0.1 | 2 | 0.175
    # After overshooting to 0.3, the bare secant step lands on the minimum.
    quickprop rate=0.6 | 2 | 0.2
    mu-lms rate=0.1 | 1 | 0.1
    alpha-lms rate=0.5 | 1 | 0.1
    """)
  void workedSteps(String spec, int epochs, double bias) {
    assertArrayEquals(
        new double[] {bias, 2 * bias},
        Runs.weights(spec + " init=keep", LINE, POINT, epochs),
        1e-14);
  }

  @Test
  void theProportionalTermAddsTheErrorToEveryWeight() {
    assertArrayEquals(
        new double[] {0.13, 0.23},
        Runs.weights("backprop init=keep rate=0.1 proportional=0.03", LINE, POINT, 1),
        1e-15);
  }

  @Test
  void theFlatSpotOffsetAddsToTheSlope() {
    // The output is 0.5 and its slope 0.25.
    Network logistic = Runs.blank(Activation.LINEAR, Activation.LOGISTIC, 1, 1);
    assertArrayEquals(
        new double[] {0.175, 0.35},
        Runs.weights("backprop init=keep rate=1 flat-spot=0.1", logistic, POINT, 1),
        1e-15);
  }

  @Test
  void annealingStartsWithALinearNetwork() {
    Samples surface = Fixtures.surface(1, 30, 0);
    assertArrayEquals(
        Runs.weights(
            "backprop", Runs.blank(Activation.LINEAR, Activation.LINEAR, 2, 3, 1), surface, 1),
        Runs.weights(
            "backprop anneal=5",
            Runs.blank(Activation.TANH, Activation.LINEAR, 2, 3, 1),
            surface,
            1),
        1e-15);
  }

  /** An option too small to matter still takes its own path through the code. */
  @ParameterizedTest
  @CsvSource({
    "flat-spot=0 proportional=0 gain-rate=0 anneal=0 schedule=constant,0",
    "flat-spot=1e-300,0",
    "proportional=1e-300,1e-13",
    "gain-rate=1e-300,1e-13",
    "jitter=1e-300,0"
  })
  void optionsSwitchedOffGivePlainBackpropagation(String options, double tolerance) {
    Network network = Runs.blank(Activation.TANH, Activation.LINEAR, 2, 5, 1);
    Samples surface = Fixtures.surface(1, 30, 0);
    for (String plain : List.of("backprop batch=7 ", "backprop nesterov=true ")) {
      assertArrayEquals(
          Runs.weights(plain, network, surface, 20),
          Runs.weights(plain + options, network, surface, 20),
          tolerance);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"i-", "i+", "-", "+"})
  void rpropIsUnchangedByScalingTheLoss(String variant) {
    Network network = Runs.blank(Activation.TANH, Activation.LINEAR, 2, 5, 1);
    Samples plain = Fixtures.surface(1, 30, 0);
    Samples scaled =
        new Samples(
            30,
            plain.inputs(),
            plain.targets(),
            DoubleStream.generate(() -> 1.0 / 1024).limit(30).toArray());
    assertArrayEquals(
        Runs.weights("rprop variant=" + variant, network, plain, 50),
        Runs.weights("rprop variant=" + variant, network, scaled, 50));
  }

  @Test
  void rpropCanDrawEachWeightsFirstStep() {
    double[] moved =
        Runs.weights(
            "rprop init=keep first-step=0.005 first-step-max=0.02",
            Runs.linear(199, 1),
            Regression.samples(1, 5, 199, 1, 0),
            1);
    DoubleSummaryStatistics steps = Arrays.stream(moved).map(Math::abs).summaryStatistics();
    assertEquals(0.0055, steps.getMin(), 0.0005);
    assertEquals(0.0195, steps.getMax(), 0.0005);
  }

  @Test
  void improvedRpropStepsBackWhenTheLossRose() {
    Map<String, String> overshooting = Map.of("variant", "i+", "first-step", "1");
    assertEquals(0, after(2, new Rprop(), overshooting, POINT)[0]);
  }

  @Test
  void levenbergMarquardtSolvesTheDampedNormalEquations() {
    // JᵀJ + I = [4 3; 3 6] and −Jᵀe = (8, 11).
    Samples points = new Samples(3, new double[] {0, 1, 2}, new double[] {1, 3, 4});
    assertArrayEquals(
        new double[] {1, 4.0 / 3},
        after(1, new LevenbergMarquardt(), Map.of("mu", "1"), points),
        1e-14);
    assertArrayEquals(
        new double[] {7.0 / 6, 1.5}, after(50, new LevenbergMarquardt(), Map.of(), points), 1e-7);
  }
}
