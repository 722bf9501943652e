package org.perceptronstudio.engine.training;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Regularisation;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.Topology.Layer;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.internal.LinearFit;
import org.perceptronstudio.engine.internal.Unit;
import org.perceptronstudio.engine.internal.Vectors;

/** Gives a network the starting weights that a plan asks for, from the data where need be. */
record Initialisation(Plan plan, Samples samples, Compute compute, BooleanSupplier cancelled) {
  /** The share of a bounded activation's range, at each end, that least squares keeps out of. */
  private static final double MARGIN = 0.1;

  private static final int PRETRAINING_UPDATES = 2000;
  private static final int PRETRAINING_BATCH = 32;
  private static final double PRETRAINING_RATE = 0.005;

  Network apply(Network network) {
    long seed = plan.seed();
    Network initialised =
        switch (plan.settings().text(Settings.INIT)) {
          case "keep" -> network;
          case "uniform" ->
              Initialiser.uniform(network, seed, plan.settings().real(Settings.INIT_RANGE));
          case "fan-in" -> Initialiser.fanIn(network, seed);
          case "nguyen-widrow" -> Initialiser.nguyenWidrow(network, seed);
          case "glorot" -> Initialiser.glorot(network, seed);
          case "he" -> Initialiser.he(network, seed);
          case "prototypes" -> fromPrototypes(Initialiser.initialise(network, seed));
          case "least-squares" -> withFittedOutputs(Initialiser.initialise(network, seed));
          case "pretrain" -> pretrained(Initialiser.initialise(network, seed));
          default -> plan.method().initialise(network, seed);
        };
    // Data too large to compute with leaves random weights, and the loop then says what is wrong.
    return Arrays.stream(initialised.weights()).allMatch(Double::isFinite)
        ? initialised
        : Initialiser.initialise(network, seed);
  }

  private Objective objective(Network network, Samples rows) {
    return Objective.of(network, rows, Loss.MSE, Regularisation.NONE, compute, cancelled);
  }

  /**
   * After Denoeux and Lengellé (1993), who put the inputs on a sphere first. Here they stay as they
   * are: each hidden unit faces one k-means centre from the mean of the data, and switches on
   * halfway there.
   */
  private Network fromPrototypes(Network network) {
    Topology topology = network.topology();
    Objective objective = objective(network, samples);
    double[] weights = network.freeWeights();
    for (int layer = 1; layer < topology.outputLayer(); layer++) {
      Clusters clusters =
          new Clusters(objective.signals(weights, layer), samples.rows(), cancelled);
      double[] mean = clusters.mean();
      Unit[] units = Unit.ofLayer(network, layer);
      List<double[]> centres = clusters.centres(units.length, Seeds.forLayer(plan.seed(), layer));
      for (int j = 0; j < centres.size(); j++) {
        double[] offset = centres.get(j);
        Vectors.add(-1, mean, offset);
        double squares = Vectors.dot(offset, offset);
        // A centre at the mean shows no direction, so its unit keeps its random weights.
        if (squares > 1e-6 * clusters.variance()) {
          double steepness = 2 * Initialiser.width(topology, layer) / squares;
          units[j].set(weights, 0, -steepness * (Vectors.dot(offset, mean) + squares / 2));
          for (int i = 0; i < offset.length; i++) {
            units[j].set(weights, 1 + i, steepness * offset[i]);
          }
        }
      }
    }
    return network.withFreeWeights(weights);
  }

  /** Yam and Chow (1995), for the output layer: targets are taken back through its activation. */
  private Network withFittedOutputs(Network network) {
    Activation output = network.topology().activation(network.topology().outputLayer());
    double[] weights = network.freeWeights();
    LinearFit.fitOutputs(
        objective(network, samples), 0, target -> netInputFor(output, target), weights);
    return network.withFreeWeights(weights);
  }

  private static double netInputFor(Activation activation, double target) {
    double share =
        Math.max(
            MARGIN,
            Math.min(
                1 - MARGIN,
                (target - activation.lowest()) / (activation.highest() - activation.lowest())));
    double centred = 2 * share - 1;
    return switch (activation) {
      case LINEAR, RELU, LEAKY_RELU, PDELU -> target;
      case LOGISTIC, STEPWISE_LOGISTIC -> StrictMath.log(share / (1 - share));
      case TANH, STEPWISE_TANH -> StrictMath.log(share / (1 - share)) / 2;
      case SOFTSIGN -> centred / (1 - Math.abs(centred));
      case THRESHOLD, THRESHOLD_BIPOLAR -> centred;
      case GAUSSIAN -> Math.sqrt(-StrictMath.log(share));
      case SINE -> StrictMath.asin(centred);
      case COSINE -> StrictMath.acos(centred);
      case SOFTMAX -> StrictMath.log(share);
    };
  }

  /** Bengio and others (2007): each hidden layer in turn learns to encode what feeds it. */
  private Network pretrained(Network network) {
    Topology topology = network.topology();
    Objective whole = objective(network, samples);
    double[] weights = network.freeWeights();
    for (int layer = 1, slot = 0; layer < topology.outputLayer(); layer++) {
      double[] signals = whole.signals(weights, layer);
      Network coder = autoencoder(network, layer);
      double[] learnt =
          learn(objective(coder, new Samples(samples.rows(), signals, signals)), layer);
      int count = network.freeWeightsIn(layer);
      System.arraycopy(learnt, 0, weights, slot, count);
      slot += count;
    }
    return network.withFreeWeights(weights);
  }

  /** A layer, with its weights and masks, followed by a linear decoder. */
  private Network autoencoder(Network network, int layer) {
    Topology topology = network.topology();
    Layer ends = new Layer(topology.fanIn(layer), Activation.LINEAR);
    Topology coder = Topology.layered(List.of(ends, topology.layers().get(layer), ends), false);
    double[] weights =
        Initialiser.initialise(
                new Network(coder, new double[coder.weightCount()]), plan.seed() + layer)
            .weights();
    int from = topology.biasOffset(layer);
    int to = topology.biasOffset(layer + 1);
    System.arraycopy(network.weights(), from, weights, 0, to - from);
    return new Network(
        coder, weights, network.removed().get(from, to), network.frozen().get(from, to));
  }

  private double[] learn(Objective coder, int layer) {
    double[] weights = coder.network().freeWeights();
    double[] first = new double[weights.length];
    double[] second = new double[weights.length];
    int[] order = new int[coder.rows()];
    RandomGenerator random = Seeds.forLayer(plan.seed(), layer);
    for (int updates = 0;
        updates < PRETRAINING_UPDATES;
        updates += Math.ceilDiv(order.length, PRETRAINING_BATCH)) {
      Vectors.shuffle(order, random);
      coder.sweep(
          weights,
          order,
          PRETRAINING_BATCH,
          new UpdateRule.Moments(PRETRAINING_RATE, 0.9, 0.999, 1e-8, updates, first, second));
    }
    return weights;
  }
}
