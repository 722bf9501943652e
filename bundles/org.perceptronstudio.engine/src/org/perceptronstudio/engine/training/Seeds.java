package org.perceptronstudio.engine.training;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A run's random numbers. Each purpose and each epoch has a stream of its own, derived from the
 * seed, so no generator's state needs saving and no use disturbs another.
 */
final class Seeds {
  private Seeds() {}

  static RandomGenerator forWeights(long seed) {
    return forEpoch(seed, 0);
  }

  static RandomGenerator forLayer(long seed, int layer) {
    return forEpoch(seed, -layer);
  }

  static long forNoise(long seed, int epoch) {
    return forEpoch(~seed, epoch).nextLong();
  }

  static RandomGenerator forEpoch(long seed, int epoch) {
    long scrambled = new SplittableRandom(seed).nextLong();
    return new SplittableRandom(new SplittableRandom(scrambled + epoch).nextLong());
  }
}
