package org.perceptronstudio.engine.training;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;

/**
 * Draws starting weights uniformly, at the scale of Glorot and Bengio (2010), or of He and others
 * (2015) for rectifiers. Departing from both, biases are drawn too, at the scale of Glorot, so that
 * the units of a small network do not all bend at the origin.
 */
public final class Initialiser {
  private Initialiser() {}

  /** The network with new free weights; frozen and removed ones stay as they are. */
  public static Network initialise(Network network, long seed) {
    Topology topology = network.topology();
    RandomGenerator random = Seeds.forWeights(seed);
    double[] drawn = new double[topology.weightCount()];
    for (int layer = 1; layer <= topology.outputLayer(); layer++) {
      int size = topology.size(layer);
      int fanIn = topology.fanIn(layer);
      Activation activation = topology.activation(layer);
      boolean rectifier = activation == Activation.RELU || activation == Activation.LEAKY_RELU;
      double glorot = Math.sqrt(6.0 / (fanIn + size));
      double weightBound = rectifier ? Math.sqrt(6.0 / fanIn) : glorot;
      for (int i = 0; i < (1 + fanIn) * size; i++) {
        double bound = i < size ? glorot : weightBound;
        drawn[topology.biasOffset(layer) + i] = bound * (2 * random.nextDouble() - 1);
      }
    }
    return network.withFreeWeights(
        Arrays.stream(network.freeIndices()).mapToDouble(index -> drawn[index]).toArray());
  }
}
