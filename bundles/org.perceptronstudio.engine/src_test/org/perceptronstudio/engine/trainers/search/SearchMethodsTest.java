package org.perceptronstudio.engine.trainers.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/** The line-search methods on functions whose minima are known. */
class SearchMethodsTest {
  private static final int SIZE = 8;
  private static final String EXACT = " curvature=1e-9 sufficient-decrease=1e-10";

  private static final Objective ROSENBROCK =
      Runs.objective(
          2,
          (x, gradient) -> {
            double valley = x[1] - x[0] * x[0];
            gradient[0] = -400 * x[0] * valley - 2 * (1 - x[0]);
            gradient[1] = 200 * valley;
            return 100 * valley * valley + (1 - x[0]) * (1 - x[0]);
          });

  /** A bowl with its bottom at (1, …, 1) and the curvatures 1, 4, 9 and so on. */
  private static final Objective BOWL =
      Runs.objective(
          SIZE,
          (x, gradient) -> {
            Arrays.setAll(gradient, i -> (i + 1) * (i + 1) * (x[i] - 1));
            return IntStream.range(0, SIZE).mapToDouble(i -> gradient[i] * (x[i] - 1) / 2).sum();
          });

  private static double distanceAfter(int epochs, String spec, Objective objective, double... x) {
    Trainer trainer = Runs.trainer(spec, objective, new State());
    for (int epoch = 0; epoch < epochs && trainer.standstill().isEmpty(); epoch++) {
      trainer.epoch(x, new Random(0));
    }
    return Arrays.stream(x).map(value -> Math.abs(value - 1)).max().orElseThrow();
  }

  private static double[] gradient(Objective objective, double[] x) {
    double[] gradient = new double[x.length];
    objective.gradient(x, gradient);
    return gradient;
  }

  private static double[] minus(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] - b[i]).toArray();
  }

  static Stream<String> searching() {
    return Stream.concat(
        Stream.of("bfgs", "dfp", "lbfgs", "oss"),
        Stream.of(
                "polak-ribiere",
                "fletcher-reeves",
                "hestenes-stiefel",
                "dai-yuan",
                "conjugate-descent")
            .flatMap(beta -> Stream.of("cg beta=" + beta, "cg restart=powell-beale beta=" + beta)));
  }

  @ParameterizedTest
  @MethodSource("searching")
  void solvesAQuadraticInAsManyExactSearchesAsItHasDimensions(String spec) {
    assertTrue(distanceAfter(SIZE - 1, spec + EXACT, BOWL, new double[SIZE]) > 1e-3);
    assertEquals(0, distanceAfter(SIZE, spec + EXACT, BOWL, new double[SIZE]), 1e-7);
  }

  @Test
  void scaledConjugateGradientSolvesAQuadratic() {
    assertEquals(0, distanceAfter(SIZE, "scg lambda=1e-15", BOWL, new double[SIZE]), 1e-6);
    assertEquals(0, distanceAfter(3 * SIZE, "scg", BOWL, new double[SIZE]), 1e-8);
  }

  @ParameterizedTest
  @MethodSource("searching")
  @ValueSource(strings = {"scg", "bfgs line-search=backtracking"})
  void findsRosenbrocksMinimum(String spec) {
    assertEquals(0, distanceAfter(200, spec, ROSENBROCK, -1.2, 1), 1e-6);
  }

  @ParameterizedTest
  @CsvSource({
    "bfgs,0.9",
    "dfp,0.1",
    "lbfgs,0.9",
    "oss,0.1",
    "cg,0.1",
    "cg curvature=0.001,0.001",
    "lbfgs line-search=backtracking,Infinity"
  })
  void everyAcceptedStepMeetsTheSearchsConditions(String spec, double slopeLeft) {
    Trainer trainer = Runs.trainer(spec, ROSENBROCK, new State());
    double[] x = {-1.2, 1};
    for (int epoch = 0; epoch < 15; epoch++) {
      double[] before = x.clone();
      trainer.epoch(x, new Random(0));
      double[] step = minus(x, before);
      double slope = Vectors.dot(gradient(ROSENBROCK, before), step);
      assertTrue(slope < 0 && ROSENBROCK.value(x) <= ROSENBROCK.value(before) + 1e-4 * slope);
      assertTrue(Math.abs(Vectors.dot(gradient(ROSENBROCK, x), step)) <= -slopeLeft * slope);
    }
  }

  /** A direction is −H⁻¹ g, so offering the gradient's change as g must give the step back. */
  @ParameterizedTest
  @ValueSource(strings = {"bfgs", "dfp", "lbfgs memory=3", "oss"})
  void theSecantRelationHoldsAfterEveryUpdate(String spec) {
    Plan plan = Runs.plan(spec, 0, 0);
    Directions directions =
        ((SearchMethod) plan.method()).directions(BOWL, plan.settings(), new State());
    Random random = new Random(1);
    double[] origin = new double[SIZE];
    double[] direction = new double[SIZE];
    directions.propose(origin, origin, direction);
    for (int update = 0; update < 12; update++) {
      double[] step = Fixtures.uniform(random, SIZE);
      double[] change = minus(gradient(BOWL, step), gradient(BOWL, origin));
      directions.learn(step, change);
      directions.propose(origin, change, direction);
      assertArrayEquals(minus(origin, step), direction, 1e-10);
    }
  }
}
