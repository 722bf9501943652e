package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.training.Fit;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.StopReason;
import org.perceptronstudio.engine.training.Training;
import org.perceptronstudio.engine.training.TrainingMethod;

/** What all methods promise. */
class EveryMethodTest {
  static Stream<Arguments> methods() {
    return Task.specs().flatMap(spec -> Stream.of(32, 64).map(bits -> Arguments.of(spec, bits)));
  }

  static Stream<String> specs() {
    return Task.specs();
  }

  private static double[] weights(Fit fit) {
    return fit.run().network().weights();
  }

  @ParameterizedTest
  @MethodSource("methods")
  void learns(String spec, int bits) {
    Task task = Task.small(spec);
    double[] y = task.samples().targets();
    double mean = Arrays.stream(y).average().orElseThrow();
    double variance =
        Arrays.stream(y).map(value -> (value - mean) * (value - mean)).average().orElseThrow();
    boolean costly =
        List.of("Kalman", "Newton type").contains(Runs.plan(spec, 0, 0).method().family());
    Outcome outcome = task.fit(bits, costly ? 100 : 800).run();
    double error = Runs.error(outcome.network(), task.samples());
    assertTrue(error < variance / 20, error + " of " + variance + ": " + outcome.explanation());
  }

  @ParameterizedTest
  @MethodSource("methods")
  void aRestoredRunEndsOnTheSameBits(String spec, int bits) {
    Task task = Task.small(spec).spoilt();
    Outcome straight = task.fit(bits, 12).run();
    Fit interrupted = task.fit(bits, 12);
    for (int i = 0; i <= straight.epochs() / 2; i++) {
      assertTrue(interrupted.step().isEmpty());
    }
    Fit resumed = task.fit(bits, 12);
    resumed.state().restore(interrupted.state().save());
    Outcome outcome = resumed.run();
    assertArrayEquals(straight.network().weights(), outcome.network().weights());
    assertEquals(straight.figures(), outcome.figures());
  }

  /**
   * Methods whose cost per row is the square of the weights get few rows, as they use no threads.
   */
  @ParameterizedTest
  @MethodSource("methods")
  void threadsDoNotChangeTheResult(String spec, int bits) {
    Task task =
        Task.of(spec, spec.matches("(newton|ekf|rls|.*eigenvalue).*") ? 100 : 16_000, 16, 12);
    assertArrayEquals(
        weights(task.fit(bits, 2)),
        weights(task.fit(new Compute(bits, true, 3), 2, () -> false, epoch -> {})));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void frozenAndRemovedWeightsStayPut(String spec, int bits) {
    Task whole = Task.small(spec).spoilt();
    int units = whole.network().topology().size(1);
    BitSet removed = new BitSet();
    removed.set(0);
    BitSet frozen = new BitSet();
    frozen.set(units);
    Task task = whole.with(removed, frozen);
    Network trained = task.fit(bits, 20).run().network();
    int trainedUnits = trained.topology().size(1);
    assertTrue(trained.removed().get(0) && trained.frozen().get(trainedUnits));
    assertEquals(0, trained.weights()[0]);
    assertEquals(whole.network().weights()[units], trained.weights()[trainedUnits]);
    assertFalse(Arrays.equals(weights(task.fit(bits, 0)), trained.weights()));
  }

  /** Had a fixed weight drifted inside the objective, the two values would differ. */
  @ParameterizedTest
  @MethodSource("methods")
  void fixedWeightsDoNotDriftInsideTheObjective(String spec, int bits) {
    Task task =
        Task.small(spec).with(BitSet.valueOf(new long[] {1}), BitSet.valueOf(new long[] {2}));
    Plan plan = Runs.plan(spec, 7, 10);
    Network start = plan.method().prepare(task.network(), task.samples(), plan.settings());
    Supplier<Objective> objectives =
        () ->
            Objective.of(
                start,
                task.samples(),
                Loss.MSE,
                plan.settings().regularisation(),
                new Compute(bits, true, 1),
                () -> false);
    Objective used = objectives.get();
    new Training(used, Optional.empty(), plan, epoch -> {}).run();
    assertEquals(objectives.get().value(start.freeWeights()), used.value(start.freeWeights()));
  }

  @ParameterizedTest
  @MethodSource("specs")
  void aNetworkWithoutFreeWeightsComesBackWithTheSameAnswers(String spec) {
    Task whole = Task.small(spec);
    BitSet all = new BitSet();
    all.set(0, whole.network().topology().weightCount());
    Outcome outcome = whole.with(new BitSet(), all).fit(64, 3).run();
    assertNotEquals(StopReason.DIVERGED, outcome.reason());
    assertEquals(
        Runs.error(whole.network(), whole.samples()),
        Runs.error(outcome.network(), whole.samples()));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void cancellingInsideAnEpochKeepsTheEpochBefore(String spec, int bits) {
    Task task = Task.small(spec).spoilt();
    int last = Math.min(3, task.fit(bits, 4).run().epochs() - 1);
    AtomicInteger checksLeft = new AtomicInteger(Integer.MAX_VALUE);
    Outcome outcome =
        task.fit(
                new Compute(bits, true, 1),
                100,
                () -> checksLeft.decrementAndGet() < 0,
                epoch -> checksLeft.set(epoch.number() == last ? 2 : Integer.MAX_VALUE))
            .run();
    assertEquals(StopReason.CANCELLED, outcome.reason());
    assertEquals(-1, checksLeft.get());
    assertArrayEquals(weights(task.fit(bits, last)), outcome.network().weights());
  }

  @ParameterizedTest
  @MethodSource("methods")
  void noNanEscapes(String spec, int bits) {
    Task task = Task.small(spec).spoilt();
    for (double scale : new double[] {0, 1e9, 1e30, 1e160, 1e308}) {
      double[] x = Arrays.stream(task.samples().inputs()).map(value -> scale * value).toArray();
      Outcome outcome =
          task.with(new Samples(task.samples().rows(), x, task.samples().targets()))
              .fit(bits, 5)
              .run();
      assertTrue(
          Arrays.stream(outcome.network().weights()).allMatch(Double::isFinite), "at " + scale);
    }
  }

  @ParameterizedTest
  @MethodSource("specs")
  void theMemoryClaimedCoversTheState(String spec) {
    Task task = Task.small(spec);
    Plan plan = Runs.plan(spec, 0, 0);
    Map<String, double[]> state = new HashMap<>(task.fit(64, 1).state().save());
    state.keySet().removeIf(name -> name.matches("(lowest .*)?weights"));
    long bytes =
        state.values().stream()
            .filter(values -> values.length > 3)
            .mapToLong(values -> (long) Double.BYTES * values.length)
            .sum();
    assertTrue(
        bytes <= plan.method().memory(task.network(), task.samples().rows(), plan.settings()));
  }

  @Test
  void idsAndKeysAreUniqueAndDefaultsAllowed() {
    assertEquals(
        BuiltInMethods.ALL.size(),
        BuiltInMethods.ALL.stream().map(TrainingMethod::id).distinct().count());
    for (TrainingMethod method : BuiltInMethods.ALL) {
      List<Parameter> parameters = Settings.parametersOf(method);
      assertEquals(parameters.size(), new Settings(method, Map.of()).all().size(), method.id());
      parameters.forEach(parameter -> parameter.check(parameter.defaultValue()));
    }
  }

  @Test
  void aColdJvmAndAWarmOneGiveTheSameBits() throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Process interpreted =
        new ProcessBuilder(
                java.toString(),
                "-Xint",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Fingerprint.class.getName())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String cold = interpreted.inputReader().readLine();
    assertEquals(0, interpreted.waitFor());
    for (int i = 0; i < 100; i++) {
      assertEquals(cold, Fingerprint.ofAllMethods());
    }
  }

  /** A short run of every method, boiled down to one line. */
  static final class Fingerprint {
    private Fingerprint() {}

    static String ofAllMethods() {
      Network network = Runs.blank(Activation.TANH, Activation.SOFTMAX, 3, 9, 3);
      Samples samples = Fixtures.randomSamples(new Random(1), network.topology(), 41);
      Stream<Fit> ofKernels =
          Stream.of("backprop", "adam", "rprop", "lm")
              .flatMap(
                  spec ->
                      Stream.of(32, 64).map(bits -> new Task(spec, network, samples).fit(bits, 3)));
      Stream<Fit> ofTrainers =
          Task.specs()
              .map(
                  spec ->
                      Task.of(spec, 12, 3)
                          .fit(new Compute(64, false, 1), 2, () -> false, epoch -> {}));
      return Stream.concat(ofKernels, ofTrainers)
          .map(fit -> String.valueOf(Arrays.hashCode(weights(fit))))
          .collect(Collectors.joining());
    }

    public static void main(String[] args) {
      System.out.println(ofAllMethods());
    }
  }
}
