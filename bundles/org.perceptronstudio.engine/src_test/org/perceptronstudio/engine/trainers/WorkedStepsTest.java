package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Network;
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
