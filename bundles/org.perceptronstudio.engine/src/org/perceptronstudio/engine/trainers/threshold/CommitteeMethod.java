package org.perceptronstudio.engine.trainers.threshold;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Objections;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;

/**
 * A method that trains one layer of threshold units under outputs that only count their votes. The
 * hidden units are dealt out to the outputs in turn. The outputs' free weights are set and frozen;
 * any that are already fixed are respected.
 */
abstract class CommitteeMethod extends Method {
  private final int members;

  /** An output's net input as a function of the sum of its members' ±1 votes. */
  record Tally(double offset, double perVote) {}

  /**
   * @param members the hidden units that it prefers for each output
   */
  CommitteeMethod(String id, String title, String help, int members, Parameter... parameters) {
    super(id, title, Family.THRESHOLD_NETWORKS, help, Takes.NOTHING, List.of(parameters));
    this.members = members;
  }

  abstract Tally tally(Topology topology, int output, int size, Samples samples, Settings settings);

  abstract Optional<String> objectionToOutputs(Activation output);

  @Override
  public Optional<Shape> preferredShape() {
    return preferredShape(1);
  }

  @Override
  public Optional<Shape> preferredShape(int outputs) {
    return Optional.of(
        new Shape(List.of(members * outputs), Activation.THRESHOLD_BIPOLAR, Activation.THRESHOLD));
  }

  @Override
  protected Optional<String> objectionToUnits(Topology topology) {
    boolean layered =
        topology.outputLayer() == 2
            && topology.links().size() == 2
            && topology
                .links()
                .containsAll(List.of(new Topology.Link(0, 1), new Topology.Link(1, 2)));
    return Objections.when(
            !layered || !topology.activation(1).isThreshold(),
            "it needs exactly one hidden layer, of threshold units, and no shortcuts")
        .or(() -> objectionToOutputs(topology.activation(2)))
        .or(
            () ->
                Objections.when(
                    topology.size(1) < topology.outputs(),
                    "it needs hidden units for each of the " + topology.outputs() + " outputs"));
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return Objections.when(
            settings.text(Settings.INIT).equals("least-squares"),
            "init=least-squares fits the outputs, which here only count votes")
        .or(() -> UnitMethod.objectionToLoss(loss));
  }

  @Override
  public long memory(long weights) {
    return vectors(3, weights);
  }

  @Override
  public Network prepare(Network network, Samples samples, Settings settings) {
    Topology topology = network.topology();
    double[] weights = network.freeWeights();
    // A 0/1 unit's vote is twice its output less one.
    double stretch = 2 / (1 - topology.activation(1).lowest());
    Unit[] outputs = Unit.ofLayer(network, 2);
    for (int output = 0; output < outputs.length; output++) {
      int size = Math.ceilDiv(topology.size(1) - output, outputs.length);
      Tally tally = tally(topology, output, size, samples, settings);
      outputs[output].set(weights, 0, tally.offset() - (stretch - 1) * size * tally.perVote());
      for (int member = 0; member < topology.size(1); member++) {
        outputs[output].set(
            weights, 1 + member, member % outputs.length == output ? stretch * tally.perVote() : 0);
      }
    }
    BitSet counting = new BitSet();
    counting.set(topology.biasOffset(2), topology.weightCount());
    counting.andNot(network.removed());
    counting.or(network.frozen());
    return new Network(
        topology, network.withFreeWeights(weights).weights(), network.removed(), counting);
  }
}
