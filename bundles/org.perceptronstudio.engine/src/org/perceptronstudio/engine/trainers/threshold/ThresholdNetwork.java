package org.perceptronstudio.engine.trainers.threshold;

import java.util.Arrays;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Unit;

/** Runs one row through hidden threshold units, whose outputs can then be flipped on trial. */
final class ThresholdNetwork {
  private final Topology topology;
  private final Unit[][] units;
  private final int[][] sources;
  private final double[][] signals;
  private final double[][] nets;
  private final double[][] outputs;
  private final int[][] ranks;

  ThresholdNetwork(Network network) {
    topology = network.topology();
    int layers = topology.layers().size();
    units = new Unit[layers][];
    sources = new int[layers][];
    signals = new double[layers][];
    nets = new double[layers][];
    outputs = new double[layers][];
    ranks = new int[layers][];
    outputs[0] = new double[topology.inputs()];
    for (int layer = 1; layer < layers; layer++) {
      units[layer] = Unit.ofLayer(network, layer);
      sources[layer] =
          Arrays.stream(topology.linksInto(layer))
              .map(link -> topology.links().get(link).source())
              .toArray();
      signals[layer] = new double[1 + topology.fanIn(layer)];
      signals[layer][0] = 1;
      nets[layer] = new double[topology.size(layer)];
      outputs[layer] = new double[topology.size(layer)];
      ranks[layer] = new int[topology.size(layer)];
    }
  }

  /**
   * @param pattern as {@link Patterns#signals} gives it
   */
  void run(double[] weights, double[] pattern) {
    System.arraycopy(pattern, 1, outputs[0], 0, outputs[0].length);
    runAfter(0, weights);
  }

  /** Brings the later layers up to date with a layer's outputs. */
  void runAfter(int changed, double[] weights) {
    for (int layer = changed + 1; layer < units.length; layer++) {
      int at = 1;
      for (int source : sources[layer]) {
        System.arraycopy(outputs[source], 0, signals[layer], at, outputs[source].length);
        at += outputs[source].length;
      }
      Activation activation = topology.activation(layer);
      for (int j = 0; j < units[layer].length; j++) {
        nets[layer][j] = units[layer][j].net(weights, signals[layer]);
        outputs[layer][j] = nets[layer][j] >= 0 ? activation.highest() : activation.lowest();
      }
    }
  }

  Unit unit(int layer, int unit) {
    return units[layer][unit];
  }

  double net(int layer, int unit) {
    return nets[layer][unit];
  }

  /** Changes a unit's weights so that this row moves its net input by {@code change}. */
  void shift(int layer, int unit, double[] weights, double change) {
    units[layer][unit].shift(weights, change, signals[layer]);
  }

  void flip(int layer, int unit) {
    Activation activation = topology.activation(layer);
    outputs[layer][unit] = activation.lowest() + activation.highest() - outputs[layer][unit];
  }

  /** A layer's units, those with net inputs nearest zero first, in an array that is used again. */
  int[] leastSureFirst(int layer) {
    int[] order = ranks[layer];
    for (int unit = 0; unit < order.length; unit++) {
      int at = unit;
      for (; at > 0 && Math.abs(nets[layer][order[at - 1]]) > Math.abs(nets[layer][unit]); at--) {
        order[at] = order[at - 1];
      }
      order[at] = unit;
    }
    return order;
  }
}
