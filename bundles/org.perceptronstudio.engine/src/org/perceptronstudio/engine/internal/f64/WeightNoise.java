package org.perceptronstudio.engine.internal.f64;

import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Regularisation;

/** Moves the free weights at random for the span of one gradient. */
final class WeightNoise {
  private final PackedNetwork network;
  private final Regularisation.Noise noise;
  private final double[] clean;

  WeightNoise(PackedNetwork network, Regularisation.Noise noise) {
    this.network = network;
    this.noise = noise;
    clean = new double[noise.weights() > 0 ? network.weights.length : 0];
  }

  void add(RandomGenerator random) {
    if (clean.length > 0) {
      System.arraycopy(network.weights, 0, clean, 0, clean.length);
      for (int at : network.free) {
        double scale = noise.relative() ? clean[at] : 1;
        network.weights[at] += scale * (double) (noise.weights() * random.nextGaussian());
      }
    }
  }

  void remove() {
    if (clean.length > 0) {
      System.arraycopy(clean, 0, network.weights, 0, clean.length);
      network.transpose();
    }
  }
}
