package org.perceptronstudio.engine.training;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.trainers.gradient.Adam;
import org.perceptronstudio.engine.trainers.gradient.Backprop;
import org.perceptronstudio.engine.trainers.local.Rprop;
import org.perceptronstudio.engine.trainers.newton.LevenbergMarquardt;

class TrainingTest {
  private static final Network NETWORK =
      Fixtures.initialised(Fixtures.layered(Activation.TANH, Activation.LINEAR, 2, 15, 1), 3);
  private static final Samples NOISY = Fixtures.surface(1, 40, 0.3);
  private static final Objective OBJECTIVE = Fixtures.squaredError(NETWORK, NOISY, Fixtures.VECTOR);

  private static Outcome run(Samples samples, Plan plan) {
    return Fixtures.training(NETWORK, samples, Fixtures.VECTOR, plan).run();
  }

  @Test
  void stopsEarlyAndRestoresTheBestWeights() {
    Objective validation =
        Fixtures.squaredError(NETWORK, Fixtures.surface(2, 200, 0.3), Fixtures.VECTOR);
    List<Epoch> curve = new ArrayList<>();
    Plan plan = Fixtures.plan(new Rprop(), Map.of("patience", "25"), 5000);
    Outcome outcome = new Training(OBJECTIVE, Optional.of(validation), plan, curve::add).run();
    Epoch best = Collections.min(curve, Comparator.comparingDouble(Epoch::validationLoss));
    assertEquals(StopReason.VALIDATION, outcome.reason());
    assertEquals(best.number(), outcome.keptEpoch());
    assertEquals(best.number() + 25, outcome.epochs());
    assertEquals(best.validationLoss(), validation.value(outcome.network().freeWeights()));
  }

  @Test
  void stopsAtTheFirstEpochThatMeetsTheGoal() {
    TrainingMethod method = new Rprop();
    Predicate<double[]> goal = outputs -> Math.abs(outputs[0] - NOISY.targets()[0]) < 0.05;
    Outcome outcome =
        run(NOISY, new Plan(method, new Settings(method, Map.of()), 7, 5000, Optional.of(goal)));
    assertEquals(StopReason.GOAL, outcome.reason());
    assertTrue(goal.test(OBJECTIVE.outputs(outcome.network().freeWeights())));
    Outcome earlier = run(NOISY, Fixtures.plan(method, Map.of(), outcome.epochs() - 1));
    assertEquals(StopReason.EPOCHS, earlier.reason());
    assertFalse(goal.test(OBJECTIVE.outputs(earlier.network().freeWeights())));
  }

  @Test
  void saysWhenNoProgressIsPossible() {
    Outcome outcome =
        run(Fixtures.surface(1, 3, 0), Fixtures.plan(new LevenbergMarquardt(), Map.of(), 5000));
    assertEquals(StopReason.NO_PROGRESS, outcome.reason());
  }

  @ParameterizedTest
  @CsvSource({"0,1000", "1,1000", "0,1"})
  void aDivergingRunKeepsGoodWeightsAndBlamesTheRate(String batch, int epochs) {
    Outcome outcome =
        run(NOISY, Fixtures.plan(new Backprop(), Map.of("rate", "50", "batch", batch), epochs));
    assertEquals(StopReason.DIVERGED, outcome.reason());
    assertTrue(
        outcome.explanation().startsWith("Diverged. The learning rate (rate=50)"),
        outcome.explanation());
    assertTrue(
        OBJECTIVE.value(outcome.network().freeWeights()) <= OBJECTIVE.value(NETWORK.freeWeights()));
  }

  @Test
  void hugeNumbersAreBlamedOnTheData() {
    Samples huge = new Samples(1, new double[] {1, 1}, new double[] {1e200});
    Outcome outcome = run(huge, Fixtures.plan(new Adam(), Map.of(), 10));
    assertEquals(StopReason.DIVERGED, outcome.reason());
    assertTrue(outcome.explanation().contains("scale them"), outcome.explanation());
    assertArrayEquals(NETWORK.freeWeights(), outcome.network().freeWeights());
  }

  @Test
  void refusesTheStateOfAnotherMethod() {
    State adam =
        Fixtures.training(NETWORK, NOISY, Fixtures.VECTOR, Fixtures.plan(new Adam(), Map.of(), 1))
            .state();
    State rprop =
        Fixtures.training(NETWORK, NOISY, Fixtures.VECTOR, Fixtures.plan(new Rprop(), Map.of(), 1))
            .state();
    assertThrows(IllegalArgumentException.class, () -> rprop.restore(adam.save()));
  }

  @ParameterizedTest
  @CsvSource({"rate,0", "rate,NaN", "rate,1f", "batch,1.5", "nesterov,perhaps", "speed,1"})
  void refusesBadSettingsByName(String key, String value) {
    SettingException refusal =
        assertThrows(
            SettingException.class, () -> new Settings(new Backprop(), Map.of(key, value)));
    assertTrue(refusal.getMessage().contains("'" + key + "'"), refusal.getMessage());
  }

  @Test
  void aLongHistoryIsThinnedButKeepsItsEndsAndItsBest() {
    History history = new History();
    for (int i = 0; i <= 1_000_001; i++) {
      history.add(new Epoch(i, 1, Math.abs(i - 777)));
    }
    List<Integer> kept = history.points().stream().map(Epoch::number).toList();
    assertTrue(kept.size() > 1000 && kept.size() < 2003);
    assertTrue(kept.containsAll(List.of(0, 777, 1_000_001)));
  }
}
