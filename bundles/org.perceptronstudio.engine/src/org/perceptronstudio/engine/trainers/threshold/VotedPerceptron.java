package org.perceptronstudio.engine.trainers.threshold;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.Topology.Layer;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.trainers.support.Stalling;
import org.perceptronstudio.engine.training.Initialiser;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Freund and Schapire's (1999) voted perceptron. The result has a hidden threshold unit for each
 * weight vector that the perceptron passed through, which votes with the number of rows that it
 * survived. Departing from them, only the longest survivors are kept once there are more vectors
 * than voters.
 */
public final class VotedPerceptron extends UnitMethod {
  private static final int STANDARD_VOTERS = 200;
  private static final Parameter VOTERS =
      new Parameter(
          "voters",
          "Voters",
          "The most weight vectors kept for each output. Each becomes a hidden unit.",
          Parameter.Type.INTEGER,
          String.valueOf(STANDARD_VOTERS),
          2,
          100_000,
          List.of());

  /** The grown network, in the loop, in the objectives and in the units' views of it. */
  private static final int COPIES = 12;

  public VotedPerceptron() {
    super(
        "voted-perceptron",
        "Voted perceptron",
        Family.THRESHOLD_UNITS,
        "Lets the perceptron's successive weights vote by how long they lasted. The voters become a hidden layer.",
        VOTERS);
  }

  @Override
  public long memory(long weights) {
    return vectors(COPIES * STANDARD_VOTERS, weights + 1);
  }

  @Override
  public long memory(Network network, int rows, Settings settings) {
    long outputs = network.topology().outputs();
    return vectors(
        (long) COPIES * settings.integer(VOTERS),
        network.topology().weightCount() + outputs * outputs);
  }

  @Override
  public Network initialise(Network network, long seed) {
    return Initialiser.zero(network);
  }

  /** Voter v of output j is hidden unit v · outputs + j, and starts as a copy of that output. */
  @Override
  public Network prepare(Network network, Samples samples, Settings settings) {
    int outputs = network.topology().outputs();
    int[] sources =
        IntStream.range(0, Math.multiplyExact(settings.integer(VOTERS), outputs))
            .map(voter -> voter % outputs)
            .toArray();
    return withVoters(network, sources, sources, new double[sources.length]);
  }

  /** Drops the voters without a vote. */
  @Override
  public Network finish(Network trained) {
    int outputs = trained.topology().outputs();
    double[] all = trained.weights();
    IntToDoubleFunction votes =
        voter -> all[trained.topology().linkOffset(1) + voter * outputs + voter % outputs];
    int[] kept =
        IntStream.range(0, trained.topology().size(1))
            .filter(voter -> voter < outputs || votes.applyAsDouble(voter) > 0)
            .toArray();
    return withVoters(
        trained,
        kept,
        Arrays.stream(kept).map(voter -> voter % outputs).toArray(),
        Arrays.stream(kept).mapToDouble(votes).toArray());
  }

  /** Copies units of a network's first layer, masks and all, and links each to one output only. */
  private static Network withVoters(Network from, int[] sources, int[] owners, double[] votes) {
    List<Layer> layers = from.topology().layers();
    Topology topology =
        Topology.layered(
            List.of(
                layers.getFirst(),
                new Layer(sources.length, Activation.THRESHOLD_BIPOLAR),
                layers.getLast()),
            false);
    double[] oldWeights = from.weights();
    BitSet oldRemoved = from.removed();
    BitSet oldFrozen = from.frozen();
    double[] weights = new double[topology.weightCount()];
    BitSet removed = new BitSet();
    BitSet frozen = new BitSet();
    for (int i = 0; i < topology.biasOffset(2); i++) {
      int old = i / sources.length * from.topology().size(1) + sources[i % sources.length];
      weights[i] = oldWeights[old];
      removed.set(i, oldRemoved.get(old));
      frozen.set(i, oldFrozen.get(old));
    }
    removed.set(topology.biasOffset(2), weights.length);
    for (int voter = 0; voter < sources.length; voter++) {
      int link = topology.linkOffset(1) + voter * topology.outputs() + owners[voter];
      removed.clear(link);
      weights[link] = votes[voter];
    }
    return new Network(topology, weights, removed, frozen);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    return new Steps(objective);
  }

  /** Each output's first voter is its running perceptron, so the weights are all the state. */
  private static final class Steps extends Stalling {
    private final Objective objective;
    private final Patterns patterns;
    private final Unit[] voters;
    private final Unit[] tallies;

    Steps(Objective objective) {
      this.objective = objective;
      patterns = new Patterns(objective);
      voters = units(objective);
      tallies = Unit.ofLayer(objective.network(), 2);
    }

    @Override
    public double epoch(double[] weights, RandomGenerator random) {
      boolean corrected = false;
      for (int row : patterns.shuffled(random)) {
        double[] signals = patterns.signals(row);
        double importance = patterns.importance(row);
        for (int output = 0; output < tallies.length; output++) {
          double target = patterns.target(row, output);
          double votes = tallies[output].weight(weights, 1 + output);
          if (target * voters[output].net(weights, signals) <= 0) {
            retire(output, votes, weights);
            voters[output].add(weights, importance * target, signals);
            votes = 0;
            corrected = true;
          }
          tallies[output].set(weights, 1 + output, votes + importance);
        }
      }
      double loss = objective.value(weights);
      if (!corrected && loss == 0) {
        stall(ALL_RIGHT);
      }
      return loss;
    }

    /** Puts the running perceptron in the place of the weakest voter, if it lasted longer. */
    private void retire(int output, double votes, double[] weights) {
      Unit tally = tallies[output];
      int weakest = output + tallies.length;
      for (int voter = weakest; voter < voters.length; voter += tallies.length) {
        weakest =
            tally.weight(weights, 1 + voter) < tally.weight(weights, 1 + weakest) ? voter : weakest;
      }
      if (votes > tally.weight(weights, 1 + weakest)) {
        tally.set(weights, 1 + weakest, votes);
        for (int i = 0; i < voters[output].signals(); i++) {
          voters[weakest].set(weights, i, voters[output].weight(weights, i));
        }
      }
    }
  }
}
