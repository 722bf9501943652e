package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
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
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.training.Epoch;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.StopReason;
import org.perceptronstudio.engine.training.Training;
import org.perceptronstudio.engine.training.TrainingMethod;

/** What all methods promise. */
class EveryMethodTest {
  private static final Samples SURFACE = Fixtures.surface(1, 200, 0);
  private static final Network SMALL =
      Fixtures.initialised(Fixtures.layered(Activation.TANH, Activation.LINEAR, 2, 7, 1), 1);

  static Stream<Arguments> methods() {
    return BuiltInMethods.ALL.stream()
        .flatMap(
            method ->
                Stream.of(32, 64).map(bits -> Arguments.of(Named.of(method.id(), method), bits)));
  }

  private static Training training(TrainingMethod method, int bits, int epochs) {
    return Fixtures.training(
        SMALL, SURFACE, new Compute(bits, true, 1), Fixtures.plan(method, Map.of(), epochs));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void fitsASmoothSurface(TrainingMethod method, int bits) {
    Objective objective = Fixtures.squaredError(SMALL, SURFACE, Fixtures.VECTOR);
    double flat = objective.value(new double[objective.size()]);
    assertTrue(
        objective.value(training(method, bits, 800).run().network().freeWeights()) < flat / 20);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void aRestoredRunEndsOnTheSameBits(TrainingMethod method, int bits) {
    Training interrupted = training(method, bits, 12);
    for (int i = 0; i < 6; i++) {
      assertTrue(interrupted.step().isEmpty());
    }
    Training resumed = training(method, bits, 12);
    resumed.state().restore(interrupted.state().save());
    assertArrayEquals(
        training(method, bits, 12).run().network().freeWeights(),
        resumed.run().network().freeWeights());
  }

  @ParameterizedTest
  @MethodSource("methods")
  void threadsDoNotChangeTheResult(TrainingMethod method, int bits) {
    Network network =
        Fixtures.initialised(Fixtures.layered(Activation.TANH, Activation.LINEAR, 2, 16, 12, 1), 1);
    Samples samples = Fixtures.surface(2, 25_000, 0.1);
    Plan plan = Fixtures.plan(method, Map.of(), 2);
    assertArrayEquals(
        Fixtures.training(network, samples, new Compute(bits, true, 1), plan)
            .run()
            .network()
            .freeWeights(),
        Fixtures.training(network, samples, new Compute(bits, true, 3), plan)
            .run()
            .network()
            .freeWeights());
  }

  /** Had a fixed weight drifted inside the objective, the two values would differ. */
  @ParameterizedTest
  @MethodSource("methods")
  void frozenAndRemovedWeightsStayPut(TrainingMethod method, int bits) {
    Network masked =
        new Network(
            SMALL.topology(),
            SMALL.weights(),
            BitSet.valueOf(new long[] {0x1102}),
            BitSet.valueOf(new long[] {0x840201}));
    Compute compute = new Compute(bits, true, 1);
    Objective used = Fixtures.squaredError(masked, SURFACE, compute);
    Plan plan = Fixtures.plan(method, Map.of(), 20);
    double[] free =
        new Training(used, Optional.empty(), plan, epoch -> {}).run().network().freeWeights();
    Network trained = masked.withFreeWeights(free);
    assertEquals(Fixtures.squaredError(trained, SURFACE, compute).value(free), used.value(free));
    assertEquals(0, trained.weights()[8]);
    assertEquals(SMALL.weights()[9], trained.weights()[9]);
    assertNotEquals(SMALL.weights()[10], trained.weights()[10]);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void cancellingInsideAnEpochKeepsTheEpochBefore(TrainingMethod method, int bits) {
    AtomicInteger checksLeft = new AtomicInteger(Integer.MAX_VALUE);
    Objective objective =
        Objective.of(
            SMALL,
            SURFACE,
            Loss.MSE,
            0,
            new Compute(bits, true, 1),
            () -> checksLeft.decrementAndGet() < 0);
    Consumer<Epoch> cancelSoon =
        epoch -> checksLeft.set(epoch.number() == 3 ? 2 : Integer.MAX_VALUE);
    Plan plan = Fixtures.plan(method, Map.of(), 100);
    Outcome outcome = new Training(objective, Optional.empty(), plan, cancelSoon).run();
    assertEquals(StopReason.CANCELLED, outcome.reason());
    assertArrayEquals(
        training(method, bits, 3).run().network().freeWeights(), outcome.network().freeWeights());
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
    for (int i = 0; i < 300; i++) {
      assertEquals(cold, Fingerprint.ofAllMethods());
    }
  }

  /** A short run of every method, boiled down to one line. */
  static final class Fingerprint {
    private Fingerprint() {}

    static String ofAllMethods() {
      Network network =
          Fixtures.initialised(Fixtures.layered(Activation.TANH, Activation.SOFTMAX, 3, 9, 3), 1);
      Samples samples = Fixtures.randomSamples(new Random(1), network.topology(), 41);
      StringBuilder line = new StringBuilder();
      for (TrainingMethod method : BuiltInMethods.ALL) {
        for (int bits : new int[] {32, 64}) {
          Plan plan = Fixtures.plan(method, Map.of(), 3);
          line.append(
              Arrays.hashCode(
                  Fixtures.training(network, samples, new Compute(bits, true, 1), plan)
                      .run()
                      .network()
                      .freeWeights()));
        }
      }
      return line.toString();
    }

    public static void main(String[] args) {
      System.out.println(ofAllMethods());
    }
  }
}
