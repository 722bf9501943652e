package org.perceptronstudio.engine.training;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Fixtures;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.SettingException;

class StoppingTest {
  /** At the ends of strips of two epochs. The generalisation loss is 0, 0, 2, 4, 1, 10, 20, 30. */
  private static final double[] VALIDATION = {2, 1, 1.02, 1.04, 1.01, 1.1, 1.2, 1.3};

  /** The training losses 1.02 and 1 in every strip make a progress of 10. */
  @ParameterizedTest
  @CsvSource({
    "gl=3,6",
    "gl=5,10",
    "gl=50,-1",
    "up=2,6",
    "up=3,14",
    "pq=1.5,12",
    "gl=3 pq=1.5,6",
    "gl=3 pq=1.5 up=2 stop-when=all,12",
    "min-progress=11,2",
    "min-progress=9,-1"
  })
  void stopsWherePrecheltsDefinitionsSay(String options, int expected) {
    Stopping stopping =
        new Stopping(Runs.plan("rprop strip=2 " + options, 0, 0).settings(), new State());
    int stopped = -1;
    for (int epoch = 0; epoch < 15 && stopped < 0; epoch++) {
      boolean between = epoch % 2 == 1;
      stopping.observe(epoch, between ? 1.02 : 1, between ? 99 : VALIDATION[epoch / 2]);
      stopped = stopping.hasStalled() || stopping.overfitting().isPresent() ? epoch : -1;
    }
    assertEquals(expected, stopped);
  }

  @Test
  void aRunStoppedByGeneralisationLossKeepsItsBestWeights() {
    Samples validation = Fixtures.surface(2, 200, 0.3);
    List<Epoch> curve = new ArrayList<>();
    Outcome outcome =
        new Fit(
                Runs.blank(Activation.TANH, Activation.LINEAR, 2, 15, 1),
                Fixtures.surface(1, 40, 0.3),
                Optional.of(validation),
                Loss.MSE,
                Runs.plan("rprop patience=0 gl=5", 1, 5000),
                Fixtures.VECTOR,
                () -> false,
                curve::add)
            .run();
    double lowest = curve.stream().mapToDouble(Epoch::validationLoss).min().orElseThrow();
    assertEquals("The validation loss rose (gl=5).", outcome.explanation());
    assertEquals(0, outcome.epochs() % 5);
    assertTrue(curve.getLast().validationLoss() > 1.05 * lowest);
    assertEquals(2 * lowest, Runs.error(outcome.network(), validation), 1e-12);
  }

  @Test
  void stopsAtTheFirstShortGradient() {
    // The error halves in each epoch, and the gradient's length is √5 times the error.
    Samples point = new Samples(1, new double[] {2}, new double[] {1});
    Outcome outcome =
        Runs.run(
            "backprop init=keep rate=0.1 momentum=0 min-gradient=0.01",
            Runs.linear(1, 1),
            point,
            100);
    assertEquals(StopReason.NO_PROGRESS, outcome.reason());
    assertEquals(8, outcome.epochs());
  }

  @Test
  void criteriaWithoutValidationRowsAreRefused() {
    assertThrows(
        SettingException.class,
        () -> Runs.run("rprop up=2", Runs.linear(2, 1), Fixtures.surface(1, 9, 0), 5));
  }
}
