package org.perceptronstudio.engine.trainers.gradient;

import java.util.random.RandomGenerator;

/** One epoch of backpropagation at a given learning rate. */
@FunctionalInterface
interface Sweep {
  /** Returns the mean loss met on the way. */
  double run(double[] weights, RandomGenerator random, double rate);
}
