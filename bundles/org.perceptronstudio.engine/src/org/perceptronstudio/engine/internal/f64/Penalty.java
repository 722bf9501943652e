package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import org.perceptronstudio.engine.internal.Wide;
import org.perceptronstudio.engine.internal.f64.PackedNetwork.Stage;

/** Weight decay, on the free weights other than biases. */
final class Penalty {
  private final double[] weights;

  /** The decay of each packed weight; empty if there is none. */
  private final double[] decays;

  Penalty(PackedNetwork network, @Wide double decay) {
    weights = network.weights;
    decays = new double[decay == 0 ? 0 : weights.length];
    if (decay != 0) {
      for (int position : network.free) {
        decays[position] = (double) decay;
      }
      for (int layer = 1; layer < network.stages.length; layer++) {
        Stage stage = network.stages[layer];
        Arrays.fill(decays, stage.start(), stage.start() + stage.stride(), 0);
      }
    }
  }

  @Wide
  double value() {
    @Wide double sum = 0;
    for (int i = 0; i < decays.length; i++) {
      sum += decays[i] * weights[i] * weights[i];
    }
    return sum / 2;
  }

  void addGradient(double[] gradient) {
    for (int i = 0; i < decays.length; i++) {
      gradient[i] += decays[i] * weights[i];
    }
  }

  double curvature(int position) {
    return decays.length == 0 ? 0 : decays[position];
  }
}
