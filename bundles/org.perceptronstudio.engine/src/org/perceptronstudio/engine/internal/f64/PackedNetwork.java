package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Wide;

/** A network's weights as the kernels want them: every row padded with zeros to whole vectors. */
public final class PackedNetwork {
  /**
   * One link's matrix.
   *
   * @param start where it lies in the packed weights
   * @param flatStart where it lies in the topology's weight vector
   * @param transposed its transpose, for the backward pass; empty for links from the inputs
   */
  record Block(int source, int start, int flatStart, double[] transposed) {}

  /**
   * One layer, with what feeds it.
   *
   * @param stride the distance between rows of its outputs, and of its weights
   * @param start where its biases lie in the packed weights
   * @param flatStart where they lie in the topology's weight vector
   */
  record Stage(
      int size, int stride, Activation activation, int start, int flatStart, Block[] blocks) {}

  final Kernel kernel;
  final Stage[] stages;
  final double[] weights;

  /** Where each free weight lies in the packed weights. */
  final int[] free;

  /** Where the removed and frozen weights lie. */
  final int[] fixed;

  public PackedNetwork(Network network, Kernel kernel) {
    this.kernel = kernel;
    Topology topology = network.topology();
    stages = new Stage[topology.layers().size()];
    stages[0] =
        new Stage(topology.inputs(), topology.inputs(), Activation.LINEAR, 0, 0, new Block[0]);
    int[] positions = new int[topology.weightCount()];
    int length = 0;
    for (int layer = 1; layer < stages.length; layer++) {
      Stage stage = stage(topology, layer, length);
      stages[layer] = stage;
      int rows = 1 + topology.fanIn(layer);
      for (int i = 0; i < rows * stage.size(); i++) {
        positions[stage.flatStart() + i] =
            length + i / stage.size() * stage.stride() + i % stage.size();
      }
      length += rows * stage.stride();
    }
    weights = new double[length];
    scatter(network.weights(), positions, weights);
    free = Arrays.stream(network.freeIndices()).map(index -> positions[index]).toArray();
    fixed = network.fixed().stream().map(index -> positions[index]).toArray();
  }

  private Stage stage(Topology topology, int layer, int start) {
    int size = topology.size(layer);
    int stride = kernel.padded(size);
    int[] links = topology.linksInto(layer);
    Block[] blocks = new Block[links.length];
    int next = start + stride;
    for (int i = 0; i < links.length; i++) {
      int source = topology.links().get(links[i]).source();
      double[] transposed = new double[source == 0 ? 0 : size * stages[source].stride()];
      blocks[i] = new Block(source, next, topology.linkOffset(links[i]), transposed);
      next += stages[source].size() * stride;
    }
    return new Stage(
        size, stride, topology.activation(layer), start, topology.biasOffset(layer), blocks);
  }

  Stage output() {
    return stages[stages.length - 1];
  }

  /** Spreads one value per free weight over an array laid out like the weights. */
  void pack(@Wide double[] values, double[] packed) {
    scatter(values, free, packed);
  }

  void unpack(double[] packed, @Wide double[] values) {
    for (int i = 0; i < free.length; i++) {
      values[i] = packed[free[i]];
    }
  }

  private static void scatter(@Wide double[] values, int[] positions, double[] packed) {
    for (int i = 0; i < positions.length; i++) {
      packed[positions[i]] = (double) values[i];
    }
  }

  /** Must follow a change of the weights before any backward pass. */
  void transpose() {
    for (Stage stage : stages) {
      for (Block block : stage.blocks()) {
        if (block.source() > 0) {
          transpose(stage, block, stages[block.source()]);
        }
      }
    }
  }

  private void transpose(Stage target, Block block, Stage source) {
    double[] transposed = block.transposed();
    for (int j = 0; j < target.size(); j++) {
      int from = block.start() + j;
      int to = j * source.stride();
      for (int i = 0; i < source.size(); i++) {
        transposed[to + i] = weights[from + i * target.stride()];
      }
    }
  }
}
