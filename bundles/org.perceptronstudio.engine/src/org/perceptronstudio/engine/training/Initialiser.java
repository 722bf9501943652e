package org.perceptronstudio.engine.training;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Unit;

/** Draws starting weights at random. Frozen and removed weights always stay as they are. */
public final class Initialiser {
  /** Half the width of the range in which Nguyen and Widrow take a unit to be active. */
  private static final double ACTIVE_RANGE = 0.7;

  private Initialiser() {}

  /**
   * Draws uniformly, at the scale of Glorot and Bengio (2010), or of He and others (2015) for
   * rectifiers. Departing from both, biases are drawn too, at the scale of Glorot, so that the
   * units of a small network do not all bend at the origin.
   */
  public static Network initialise(Network network, long seed) {
    Topology topology = network.topology();
    IntToDoubleFunction glorot = layer -> glorotBound(topology, layer);
    return uniform(
        network,
        seed,
        glorot,
        layer ->
            topology.activation(layer).isRectifier()
                ? Math.sqrt(6.0 / topology.fanIn(layer))
                : glorotBound(topology, layer));
  }

  public static Network zero(Network network) {
    return network.withFreeWeights(new double[network.freeIndices().length]);
  }

  static Network uniform(Network network, long seed, double bound) {
    return uniform(network, seed, layer -> bound, layer -> bound);
  }

  /** ±3 / √n for the n weights that end in a unit (Wessels and Barnard, 1992). */
  static Network fanIn(Network network, long seed) {
    IntToDoubleFunction bound = layer -> 3 / Math.sqrt(1 + network.topology().fanIn(layer));
    return uniform(network, seed, bound, bound);
  }

  /** Glorot and Bengio (2010): uniform weights and zero biases. */
  static Network glorot(Network network, long seed) {
    return uniform(network, seed, layer -> 0, layer -> glorotBound(network.topology(), layer));
  }

  /** He and others (2015): Gaussian weights of variance 2 / fan-in, and zero biases. */
  static Network he(Network network, long seed) {
    RandomGenerator random = Seeds.forWeights(seed);
    return drawn(
        network,
        random::nextGaussian,
        layer -> 0,
        layer -> Math.sqrt(2.0 / network.topology().fanIn(layer)));
  }

  /**
   * Nguyen and Widrow (1990), for signals in ±1: each of a hidden layer's H units gets a random
   * weight vector of length 0.7 H^(1/fan-in) and a bias within that length. The length is for tanh,
   * and is doubled for logistic units, which are half as steep. Outputs are drawn from ±0.5.
   */
  public static Network nguyenWidrow(Network network, long seed) {
    Topology topology = network.topology();
    double[] weights = uniform(network, seed, 0.5).freeWeights();
    for (int layer = 1; layer < topology.outputLayer(); layer++) {
      double length =
          ACTIVE_RANGE
              * StrictMath.pow(topology.size(layer), 1.0 / topology.fanIn(layer))
              * width(topology, layer);
      for (Unit unit : Unit.ofLayer(network, layer)) {
        double drawnLength = unit.length(weights, 1);
        unit.set(weights, 0, 2 * length * unit.weight(weights, 0));
        for (int i = 1; i < unit.signals(); i++) {
          unit.set(weights, i, unit.weight(weights, i) * length / drawnLength);
        }
      }
    }
    return network.withFreeWeights(weights);
  }

  /** How much wider than that of tanh the range of net inputs is over which a layer responds. */
  static double width(Topology topology, int layer) {
    Activation activation = topology.activation(layer);
    return (activation.isSigmoid() && activation.lowest() == 0 ? 2 : 1) / topology.gain(layer);
  }

  private static double glorotBound(Topology topology, int layer) {
    return Math.sqrt(6.0 / (topology.fanIn(layer) + topology.size(layer)));
  }

  private static Network uniform(
      Network network, long seed, IntToDoubleFunction biasBound, IntToDoubleFunction weightBound) {
    RandomGenerator random = Seeds.forWeights(seed);
    return drawn(network, () -> 2 * random.nextDouble() - 1, biasBound, weightBound);
  }

  private static Network drawn(
      Network network,
      DoubleSupplier draw,
      IntToDoubleFunction biasScale,
      IntToDoubleFunction weightScale) {
    Topology topology = network.topology();
    double[] drawn = new double[topology.weightCount()];
    for (int layer = 1; layer <= topology.outputLayer(); layer++) {
      int size = topology.size(layer);
      int count = (1 + topology.fanIn(layer)) * size;
      double ofBiases = biasScale.applyAsDouble(layer);
      double ofWeights = weightScale.applyAsDouble(layer);
      for (int i = 0; i < count; i++) {
        drawn[topology.biasOffset(layer) + i] =
            (i < size ? ofBiases : ofWeights) * draw.getAsDouble();
      }
    }
    return network.withFreeWeights(
        Arrays.stream(network.freeIndices()).mapToDouble(index -> drawn[index]).toArray());
  }
}
