package org.perceptronstudio.engine.trainers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Runs;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.training.Plan;

class ObjectionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      lm | 3 | THRESHOLD | LINEAR | MSE | 'madaline-2'
      adam | 0 | TANH | THRESHOLD | MSE | 'pocket'
      perceptron | 3 | THRESHOLD | THRESHOLD | MSE | no hidden layers
      perceptron | 0 | TANH | LOGISTIC | MSE | 'delta'
      perceptron decay=0.1 | 0 | TANH | THRESHOLD | MSE | 'decay' has no effect
      mu-lms | 0 | TANH | LINEAR | HUBER | 'huber'
      hebbian init=he | 0 | TANH | THRESHOLD | MSE | 'init' has no effect
      delta | 3 | TANH | TANH | MSE | 'backprop'
      madaline-1 | 1 | THRESHOLD | THRESHOLD | MSE | each of the 2 outputs
      madaline-1 init=least-squares | 4 | THRESHOLD | THRESHOLD | MSE | least-squares
      madaline-2 | 3 | TANH | THRESHOLD | MSE | must be threshold
      madaline-2 init=pretrain | 3 | THRESHOLD | THRESHOLD | MSE | needs gradients
      p-delta | 0 | THRESHOLD | THRESHOLD | MSE | one hidden layer
      layerwise | 3 | TANH | SOFTMAX | CROSS_ENTROPY | linear outputs
      bayesian decay=0.1 | 3 | TANH | LINEAR | MSE | 'decay' has no effect
      bfgs dropout=0.5 | 3 | TANH | LINEAR | MSE | 'dropout' has no effect
      ekf l1=0.1 | 3 | TANH | LINEAR | MSE | 'l1' has no effect
      adam dropout=0.5 | 0 | TANH | LINEAR | MSE | without hidden units
      adam init-range=0.1 | 3 | TANH | LINEAR | MSE | without init=uniform
      adam strip=3 | 3 | TANH | LINEAR | MSE | 'strip' has no effect
      backprop flat-spot=0.1 | 3 | RELU | LINEAR | MSE | 'flat-spot' has no effect
      backprop schedule=inverse-eigenvalue rate=1 | 3 | TANH | LINEAR | MSE | 'rate' has no effect
      cg line-search=backtracking curvature=0.5 | 3 | TANH | LINEAR | MSE | 'curvature' has no effect
      cg sufficient-decrease=0.2 | 3 | TANH | LINEAR | MSE | less than 'curvature'
      lm | 10000 | TANH | LINEAR | MSE | 'lbfgs'
      """)
  void whatDoesNotFitIsRefusedWithTheReason(
      String spec, int hidden, Activation inner, Activation output, Loss loss, String reason) {
    Network network =
        Runs.blank(inner, output, hidden == 0 ? new int[] {2, 2} : new int[] {2, hidden, 2});
    Samples row = new Samples(1, new double[2], new double[2]);
    Plan plan = Runs.plan(spec, 1, 1);
    String message =
        assertThrows(SettingException.class, () -> Runs.fit(network, row, loss, plan)).getMessage();
    assertTrue(
        message.startsWith("'" + plan.method().id() + "' cannot train this network: ")
            && message.contains(reason),
        message);
  }

  @Test
  void aDefaultSpeltOutIsNoChange() {
    Plan plan = Runs.plan("perceptron decay=0.0 init-range=0.770", 1, 1);
    assertEquals(
        Optional.empty(),
        plan.method()
            .objection(
                Runs.blank(Activation.LINEAR, Activation.THRESHOLD, 2, 1),
                Loss.MSE,
                plan.settings()));
  }
}
