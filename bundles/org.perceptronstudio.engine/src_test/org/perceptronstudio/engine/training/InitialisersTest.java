package org.perceptronstudio.engine.training;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Predictor;
import org.perceptronstudio.engine.Regression;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Vectors;

class InitialisersTest {
  private static final Network WIDE = Runs.blank(Activation.TANH, Activation.LINEAR, 24, 100, 1);
  private static final Samples ROWS = Fixtures.randomSamples(new Random(1), WIDE.topology(), 10);

  private static Network start(String options, Network network, Samples samples) {
    return Runs.run("rprop " + options, network, samples, 0).network();
  }

  private static double[] firstLayerOutputs(Network network, Samples samples) {
    Topology topology = network.topology();
    Network layer =
        Runs.blank(Activation.LINEAR, topology.activation(1), topology.inputs(), topology.size(1));
    return new Predictor(layer.withFreeWeights(network.weights())).predict(samples.inputs());
  }

  /** A uniform range of ±a has the variance a² / 3. */
  @ParameterizedTest
  @CsvSource({
    "init=uniform,0.77,0.19763",
    "init=uniform init-range=0.01,0.01,0.00003333",
    "init=fan-in,0.6,0.12",
    "init=glorot,0.21998,0.016129",
    "init=he,2,0.08333"
  })
  void weightsHaveThePublishedSpread(String options, double bound, double variance) {
    double[] weights = Arrays.copyOfRange(start(options, WIDE, ROWS).weights(), 100, 2500);
    assertTrue(Arrays.stream(weights).allMatch(weight -> Math.abs(weight) <= bound));
    assertEquals(variance, Vectors.dot(weights, weights) / weights.length, 0.1 * variance);
  }

  @Test
  void nguyenWidrowVectorsHaveThePublishedLength() {
    double[] weights = start("init=nguyen-widrow", WIDE, ROWS).weights();
    double length = 0.7 * Math.pow(100, 1.0 / 24);
    for (int unit = 0; unit < 100; unit++) {
      int first = 100 + unit;
      assertEquals(
          length,
          Vectors.norm(IntStream.range(0, 24).mapToDouble(i -> weights[first + 100 * i]).toArray()),
          1e-12);
      assertTrue(Math.abs(weights[unit]) <= length);
    }
  }

  @Test
  void eachPrototypeUnitAnswersToOneCluster() {
    Random random = new Random(1);
    double[] centres = {5, 0, -3, 4, -3, -4};
    Samples samples =
        new Samples(
            90,
            IntStream.range(0, 180)
                .mapToDouble(i -> centres[i % 6] + 0.1 * random.nextGaussian())
                .toArray(),
            new double[90]);
    double[] outputs =
        firstLayerOutputs(
            start(
                "init=prototypes",
                Runs.blank(Activation.TANH, Activation.LINEAR, 2, 3, 1),
                samples),
            samples);
    assertEquals(90, Arrays.stream(outputs).filter(output -> output > 0).count());
    for (int i = 0; i < outputs.length; i++) {
      assertEquals(Math.signum(outputs[i % 9]), Math.signum(outputs[i]));
    }
    assertEquals(
        3, IntStream.range(0, 9).filter(i -> outputs[i] > 0).map(i -> i % 3).distinct().count());
  }

  /** Two of six inputs carry nearly all the variance, so a code of two units must keep those. */
  @Test
  void pretrainingLearnsACodeThatRestoresTheInputs() {
    Random random = new Random(1);
    double[] x =
        IntStream.range(0, 1200)
            .mapToDouble(i -> (i % 6 < 2 ? 1 : 0.3) * random.nextDouble(-1, 1))
            .toArray();
    Samples samples = new Samples(200, x, new double[200]);
    ToDoubleFunction<String> restorationError =
        options -> {
          Samples coded =
              new Samples(
                  200,
                  firstLayerOutputs(
                      start(
                          options,
                          Runs.blank(Activation.TANH, Activation.LINEAR, 6, 2, 3, 1),
                          samples),
                      samples),
                  x);
          return Runs.error(
              Runs.linear(2, 6).withFreeWeights(Regression.leastSquares(coded)), coded);
        };
    double leftOver = 4 * 0.03 / 6;
    assertEquals(leftOver, restorationError.applyAsDouble("init=pretrain"), 0.15 * leftOver);
    assertTrue(restorationError.applyAsDouble("") > 1.5 * leftOver);
  }

  static List<String> choices() {
    return Settings.INIT.choices();
  }

  @ParameterizedTest
  @MethodSource("choices")
  void fixedWeightsStayAndOnlyKeepKeepsTheRest(String init) {
    Network plain =
        Fixtures.initialised(
            Fixtures.layered(Activation.LOGISTIC, Activation.SOFTMAX, 3, 4, 3, 2), 99);
    Network masked =
        new Network(
            plain.topology(),
            plain.weights(),
            BitSet.valueOf(new long[] {0x4_0010_0021L}),
            BitSet.valueOf(new long[] {0x10_0200_0142L}));
    Samples samples = Fixtures.randomSamples(new Random(1), plain.topology(), 40);
    double[] started = start("init=" + init, masked, samples).weights();
    for (int i = 0; i < started.length; i++) {
      assertEquals(masked.fixed().get(i) || init.equals("keep"), started[i] == masked.weights()[i]);
    }
    assertArrayEquals(started, start("init=" + init, masked, samples).weights());
  }

  @ParameterizedTest
  @ValueSource(strings = {"prototypes", "least-squares", "pretrain"})
  void aSlowInitialiserCanBeCancelled(String init) {
    AtomicInteger checks = new AtomicInteger();
    Outcome outcome =
        new Fit(
                WIDE,
                ROWS,
                Optional.empty(),
                Loss.MSE,
                Runs.plan("adam init=" + init, 1, 5),
                Fixtures.VECTOR,
                () -> checks.incrementAndGet() > 3,
                epoch -> {})
            .run();
    assertEquals(StopReason.CANCELLED, outcome.reason());
    assertSame(WIDE, outcome.network());
  }
}
