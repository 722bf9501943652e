package org.perceptronstudio.engine;

import org.perceptronstudio.engine.internal.f64.Kernel;
import org.perceptronstudio.engine.internal.f64.PackedNetwork;
import org.perceptronstudio.engine.internal.f64.Pass;

/** Runs a network forward, in 64 bits. Safe for several threads at once. */
public final class Predictor {
  private final Topology topology;
  private final PackedNetwork packed;

  public Predictor(Network network) {
    topology = network.topology();
    packed = new PackedNetwork(network, Kernel.choose(true));
  }

  /** The outputs for rows of inputs, both row by row. */
  public double[] predict(double[] inputs) {
    if (inputs.length % topology.inputs() != 0) {
      throw new IllegalArgumentException("Each row needs " + topology.inputs() + " inputs");
    }
    int rows = inputs.length / topology.inputs();
    return new Pass(packed, Math.min(rows, Pass.BLOCK_ROWS)).predict(inputs, rows);
  }
}
