package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.perceptronstudio.engine.Regression;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.TrainingMethod;

/** The rules for threshold units, beside what is known about linear separability. */
class ThresholdRulesTest {
  private static Network unit(int inputs) {
    return Runs.blank(Activation.LINEAR, Activation.THRESHOLD, inputs, 1);
  }

  /** Bit r of the table is the target of the row whose inputs are the bits of r. */
  private static Samples booleanFunction(int inputs, int table) {
    int rows = 1 << inputs;
    return new Samples(
        rows,
        IntStream.range(0, rows * inputs).mapToDouble(i -> i / inputs >> i % inputs & 1).toArray(),
        IntStream.range(0, rows).mapToDouble(row -> table >> row & 1).toArray());
  }

  /** Points at least {@code gap} from the plane x₁ + x₂ = 0.4 √2, with opposite outputs. */
  private static Samples apart(long seed, double gap, double off) {
    Random random = new Random(seed);
    List<double[]> points =
        Stream.generate(() -> Fixtures.uniform(random, 2))
            .filter(x -> Math.abs(height(x)) >= gap)
            .limit(80)
            .toList();
    return new Samples(
        80,
        points.stream().flatMapToDouble(Arrays::stream).toArray(),
        points.stream()
            .flatMapToDouble(x -> height(x) > 0 ? DoubleStream.of(1, off) : DoubleStream.of(off, 1))
            .toArray());
  }

  private static double height(double[] x) {
    return (x[0] + x[1]) / Math.sqrt(2) - 0.4;
  }

  private static Samples firstOutput(Samples samples) {
    return new Samples(
        samples.rows(),
        samples.inputs(),
        IntStream.range(0, samples.rows())
            .mapToDouble(row -> samples.targets()[2 * row])
            .toArray());
  }

  @ParameterizedTest
  @CsvSource({
    "perceptron,2,14",
    "perceptron,3,104",
    "pocket,2,14",
    "pocket,3,104",
    "ho-kashyap,2,14",
    "ho-kashyap,3,104"
  })
  void learnsExactlyTheThresholdFunctions(String spec, int inputs, int expected) {
    long learnt =
        IntStream.range(0, 1 << (1 << inputs))
            .mapToObj(table -> booleanFunction(inputs, table))
            .filter(
                samples ->
                    Runs.error(Runs.run(spec, unit(inputs), samples, 300).network(), samples) == 0)
            .count();
    assertEquals(expected, learnt);
  }

  /** The rows are shown one to a run, so that the corrections can be counted. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void thePerceptronStaysWithinNovikoffsBound(int seed) {
    double gap = 0.1;
    Samples samples = firstOutput(apart(seed, gap, 0));
    Network network = unit(2);
    int corrections = 0;
    for (int row = 0, rightInARow = 0;
        rightInARow < samples.rows() && corrections < 10_000;
        row = (row + 1) % samples.rows()) {
      Samples one =
          new Samples(
              1,
              Arrays.copyOfRange(samples.inputs(), 2 * row, 2 * row + 2),
              new double[] {samples.targets()[row]});
      Network next = Runs.run("perceptron init=keep", network, one, 1).network();
      boolean corrected = !Arrays.equals(next.weights(), network.weights());
      corrections += corrected ? 1 : 0;
      rightInARow = corrected ? 0 : rightInARow + 1;
      network = next;
    }
    double squaredRadius = 3;
    double squaredMargin = gap * gap / (1 + 0.4 * 0.4);
    assertTrue(corrections > 0 && corrections <= squaredRadius / squaredMargin);
    assertEquals(0, Runs.error(network, samples));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "perceptron",
        "pocket",
        "thermal",
        "margin-perceptron",
        "voted-perceptron",
        "mays",
        "mays variant=increment",
        "ho-kashyap",
        "madaline-1",
        "madaline-2",
        "p-delta"
      })
  void separatesSeveralOutputsInEitherCoding(String spec) {
    List<Integer> hidden = Runs.plan(spec, 0, 0).method().preferredShape(2).orElseThrow().hidden();
    for (Activation coding : List.of(Activation.THRESHOLD, Activation.THRESHOLD_BIPOLAR)) {
      Samples samples = apart(1, 0.15, coding.lowest());
      Network network =
          Runs.blank(
              coding,
              coding,
              hidden.isEmpty() ? new int[] {2, 2} : new int[] {2, hidden.getFirst(), 2});
      assertEquals(
          0, Runs.error(Runs.run(spec, network, samples, 1000).network(), samples), coding.id());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "margin-perceptron margin=3,3",
    "mays,0.5",
    "mays variant=increment dead-zone=0.8,0.8"
  })
  void keepsItsMargin(String spec, double margin) {
    Samples samples = firstOutput(apart(2, 0.1, 0));
    double[] w = Runs.weights(spec, unit(2), samples, 5000);
    for (int row = 0; row < samples.rows(); row++) {
      double net = w[0] + w[1] * samples.inputs()[2 * row] + w[2] * samples.inputs()[2 * row + 1];
      assertTrue(net * (2 * samples.targets()[row] - 1) >= margin);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pocket", "thermal", "voted-perceptron"})
  void copesWithWrongLabels(String spec) {
    Samples clean = firstOutput(apart(3, 0.1, 0));
    double[] y = clean.targets().clone();
    Arrays.setAll(y, row -> row % 16 == 0 ? 1 - y[row] : y[row]);
    assertTrue(
        Runs.error(
                Runs.run(spec, unit(2), new Samples(80, clean.inputs(), y), 500).network(), clean)
            <= 3 / 80.0);
  }

  @Test
  void aThermalStepShrinksWithTheNetInput() {
    Network wrong = unit(1).withFreeWeights(new double[] {-1, -1});
    Samples row = new Samples(1, new double[] {2}, new double[] {1});
    double step = Math.exp(-3 / 2.0);
    assertArrayEquals(
        new double[] {step - 1, 2 * step - 1},
        Runs.weights("thermal init=keep temperature=2", wrong, row, 1),
        1e-15);
  }

  @Test
  void everyRowGivesOneVoteAndIdleVotersAreDropped() {
    Network voted = Runs.run("voted-perceptron", unit(2), booleanFunction(2, 0b0110), 10).network();
    double[] votes =
        Arrays.copyOfRange(
            voted.weights(), voted.topology().linkOffset(1), voted.topology().weightCount());
    assertEquals(40, Arrays.stream(votes).sum());
    assertTrue(votes.length > 10 && Arrays.stream(votes).allMatch(vote -> vote >= 1));
  }

  @Test
  void hoKashyapProvesXorInseparable() {
    Outcome outcome = Runs.run("ho-kashyap", unit(2), booleanFunction(2, 0b0110), 100);
    assertEquals(Map.of("separable", 0.0), outcome.figures());
    assertTrue(outcome.explanation().contains("not linearly separable"));
  }

  /** Cover (1965): half of all dichotomies of 2 (n + 1) points in n dimensions are separable. */
  @Test
  void hoKashyapSeparatesCoversShare() {
    Random random = new Random(1);
    int trials = 600;
    int[] verdicts = new int[2];
    for (int trial = 0; trial < trials; trial++) {
      Samples samples =
          new Samples(
              8, Fixtures.uniform(random, 24), random.ints(8, 0, 2).asDoubleStream().toArray());
      Outcome outcome = Runs.run("ho-kashyap", unit(3), samples, 5000);
      if (outcome.figures().containsKey("separable")) {
        int verdict = outcome.figures().get("separable").intValue();
        assertEquals(verdict == 1, Runs.error(outcome.network(), samples) == 0);
        verdicts[verdict]++;
      }
    }
    for (int count : verdicts) {
      assertEquals(trials / 2.0, count, 3 * Math.sqrt(trials / 4.0));
    }
  }

  @Test
  void hebbianLearningEqualsItsClosedForm() {
    Samples samples = apart(4, 0, -1);
    double[] expected =
        CommonOps_DDRM.multTransA(
                1.0 / 80,
                Regression.design(samples.inputs(), 80),
                DMatrixRMaj.wrap(80, 2, samples.targets()),
                null)
            .data;
    assertArrayEquals(
        expected,
        Runs.weights(
            "hebbian",
            Runs.blank(Activation.LINEAR, Activation.THRESHOLD_BIPOLAR, 2, 2),
            samples,
            9),
        1e-14);
  }

  @ParameterizedTest
  @ValueSource(strings = {"madaline-1", "madaline-2", "p-delta"})
  void thresholdNetworksLearnParityInTheirPreferredShape(String spec) {
    TrainingMethod.Shape shape = Runs.plan(spec, 0, 0).method().preferredShape().orElseThrow();
    for (int inputs = 2; inputs <= 3; inputs++) {
      Samples parity = booleanFunction(inputs, 0b10010110);
      Network network =
          Runs.blank(
              shape.hiddenActivation(),
              shape.outputActivation(),
              inputs,
              shape.hidden().getFirst(),
              1);
      for (int seed = 0; seed < 20; seed++) {
        assertEquals(
            0,
            Runs.error(
                Runs.fit(network, parity, Loss.MSE, Runs.plan(spec, seed, 1000)).run().network(),
                parity));
      }
    }
  }

  @Test
  void madalineTwoTrainsTwoHiddenLayersWithShortcuts() {
    Samples parity = booleanFunction(3, 0b10010110);
    Topology topology =
        Topology.layered(
            Fixtures.layered(Activation.THRESHOLD_BIPOLAR, Activation.THRESHOLD, 3, 8, 6, 1)
                .layers(),
            true);
    Network network = new Network(topology, new double[topology.weightCount()]);
    assertEquals(0, Runs.error(Runs.run("madaline-2", network, parity, 1000).network(), parity));
  }

  /** With the hidden units copying the inputs, the untrained network shows the logic alone. */
  @ParameterizedTest
  @CsvSource({"or,254", "and,128", "majority,232"})
  void madalineOneSetsItsOwnLogic(String logic, int table) {
    for (Activation hidden : List.of(Activation.THRESHOLD, Activation.THRESHOLD_BIPOLAR)) {
      Network copying =
          Runs.blank(hidden, Activation.THRESHOLD, 3, 3, 1)
              .withFreeWeights(new double[] {-1, -1, -1, 2, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 0});
      Samples samples = booleanFunction(3, table);
      assertEquals(
          0,
          Runs.error(
              Runs.run("madaline-1 init=keep logic=" + logic, copying, samples, 0).network(),
              samples));
    }
  }

  @Test
  void parallelDeltaApproximatesAFunction() {
    double[] x = Fixtures.uniform(new Random(5), 400);
    Samples surface =
        new Samples(
            200,
            x,
            IntStream.range(0, 200)
                .mapToDouble(row -> Math.tanh(x[2 * row] - x[2 * row + 1]))
                .toArray());
    Network committee = Runs.blank(Activation.THRESHOLD_BIPOLAR, Activation.LINEAR, 2, 21, 1);
    assertTrue(
        Runs.error(Runs.run("p-delta", committee, surface, 200).network(), surface)
            < Runs.error(committee, surface) / 5);
  }
}
