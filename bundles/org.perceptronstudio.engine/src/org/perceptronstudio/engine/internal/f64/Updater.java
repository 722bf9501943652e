package org.perceptronstudio.engine.internal.f64;

import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.UpdateRule.Moments;
import org.perceptronstudio.engine.UpdateRule.Momentum;
import org.perceptronstudio.engine.internal.Wide;

/**
 * Applies an update rule to packed weights. The loops are simple enough for the JIT to vectorise.
 */
final class Updater {
  private final PackedNetwork network;
  private final double[] first;
  private final double[] second;

  Updater(PackedNetwork network) {
    this.network = network;
    first = new double[network.weights.length];
    second = new double[network.weights.length];
  }

  /** Takes over the rule's memory, for a sweep. */
  void load(UpdateRule rule) {
    switch (rule) {
      case Momentum momentum -> network.pack(momentum.velocity(), first);
      case Moments moments -> {
        network.pack(moments.first(), first);
        network.pack(moments.second(), second);
      }
    }
  }

  void store(UpdateRule rule) {
    switch (rule) {
      case Momentum momentum -> network.unpack(first, momentum.velocity());
      case Moments moments -> {
        network.unpack(first, moments.first());
        network.unpack(second, moments.second());
      }
    }
  }

  /** Makes the sweep's update number {@code step}, counted from 1. */
  void update(UpdateRule rule, int step, double[] gradient) {
    for (int position : network.fixed) {
      gradient[position] = 0;
    }
    if (rule instanceof Momentum momentum) {
      descend(momentum, gradient);
    } else {
      adapt((Moments) rule, step, gradient);
    }
  }

  private void descend(Momentum rule, double[] gradient) {
    double[] weights = network.weights;
    double[] velocity = first;
    double rate = (double) rule.rate();
    double momentum = (double) rule.momentum();
    double ofVelocity = rule.nesterov() ? momentum : 1;
    double ofGradient = rule.nesterov() ? rate : 0;
    for (int i = 0; i < weights.length; i++) {
      double step = momentum * velocity[i] - rate * gradient[i];
      velocity[i] = step;
      weights[i] += ofVelocity * step - ofGradient * gradient[i];
    }
  }

  private void adapt(Moments rule, int step, double[] gradient) {
    long time = rule.stepsTaken() + step;
    @Wide double correction = Math.sqrt(1 - StrictMath.pow(rule.beta2(), time));
    double rate = (double) (rule.rate() * correction / (1 - StrictMath.pow(rule.beta1(), time)));
    double epsilon = (double) (rule.epsilon() * correction);
    double meanShare = (double) (1 - rule.beta1());
    double squareShare = (double) (1 - rule.beta2());
    double[] weights = network.weights;
    double[] means = first;
    double[] squares = second;
    for (int i = 0; i < weights.length; i++) {
      means[i] += meanShare * (gradient[i] - means[i]);
      squares[i] += squareShare * (gradient[i] * gradient[i] - squares[i]);
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= rate * means[i] / ((double) Math.sqrt(squares[i]) + epsilon);
    }
  }
}
