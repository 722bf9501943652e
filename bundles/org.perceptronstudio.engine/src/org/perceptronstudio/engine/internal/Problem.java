package org.perceptronstudio.engine.internal;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Regularisation;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;

/** What an objective is made from. */
public record Problem(
    Network network,
    Samples samples,
    Loss loss,
    Regularisation regularisation,
    Compute compute,
    BooleanSupplier cancelled) {

  public Problem {
    Topology topology = network.topology();
    long rows = samples.rows();
    if (rows < 1
        || samples.inputs().length != rows * topology.inputs()
        || samples.targets().length != rows * topology.outputs()) {
      throw new IllegalArgumentException("The samples do not fit " + topology);
    }
    if (!loss.suits(topology.activation(topology.outputLayer()))) {
      throw new IllegalArgumentException(loss.id() + " does not suit the output layer");
    }
  }

  public static void stopIf(BooleanSupplier cancelled) {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }
}
