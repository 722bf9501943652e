package org.perceptronstudio.engine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.Topology.Layer;
import org.perceptronstudio.engine.training.Initialiser;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.Training;
import org.perceptronstudio.engine.training.TrainingMethod;

/** Seeded random networks and data. */
public final class Fixtures {
  public static final Compute VECTOR = new Compute(64, true, 1);

  private Fixtures() {}

  public static double[] uniform(Random random, int count) {
    return random.doubles(count, -1, 1).toArray();
  }

  public static Topology layered(Activation hidden, Activation output, int... sizes) {
    return Topology.layered(layers(hidden, output, sizes), false);
  }

  private static List<Layer> layers(Activation hidden, Activation output, int... sizes) {
    return IntStream.range(0, sizes.length)
        .mapToObj(i -> new Layer(sizes[i], i == sizes.length - 1 ? output : hidden))
        .toList();
  }

  public static Network initialised(Topology topology, long seed) {
    return Initialiser.initialise(new Network(topology, new double[topology.weightCount()]), seed);
  }

  /** Up to two hidden layers of awkward widths, often with gains, shortcuts and masks. */
  public static Network randomNetwork(Random random, Activation hidden, Activation output) {
    int[] sizes = random.ints(2 + random.nextInt(3), 2, 11).toArray();
    List<Layer> layers =
        layers(hidden, output, sizes).stream()
            .map(
                layer ->
                    new Layer(layer.size(), layer.activation(), random.nextBoolean() ? 1 : 0.7))
            .toList();
    Topology topology = Topology.layered(layers, random.nextBoolean());
    BitSet removed = new BitSet();
    BitSet frozen = new BitSet();
    boolean masked = random.nextBoolean();
    for (int i = 0; masked && i < topology.weightCount(); i++) {
      removed.set(i, random.nextInt(8) == 0);
      frozen.set(i, random.nextInt(8) == 0);
    }
    return new Network(topology, uniform(random, topology.weightCount()), removed, frozen);
  }

  /** Random inputs with one-of-N targets, which suit every loss. */
  public static Samples randomSamples(Random random, Topology topology, int rows) {
    double[] targets = new double[rows * topology.outputs()];
    for (int row = 0; row < rows; row++) {
      targets[row * topology.outputs() + random.nextInt(topology.outputs())] = 1;
    }
    double[] importance = random.doubles(random.nextBoolean() ? rows : 0, 0.5, 2).toArray();
    return new Samples(rows, uniform(random, rows * topology.inputs()), targets, importance);
  }

  /** y = sin(2 x₁) · x₂, plus Gaussian noise. */
  public static Samples surface(long seed, int rows, double noise) {
    Random random = new Random(seed);
    double[] x = uniform(random, 2 * rows);
    double[] y = new double[rows];
    Arrays.setAll(
        y, i -> StrictMath.sin(2 * x[2 * i]) * x[2 * i + 1] + noise * random.nextGaussian());
    return new Samples(rows, x, y);
  }

  public static Objective squaredError(Network network, Samples samples, Compute compute) {
    return Objective.of(network, samples, Loss.MSE, 0, compute, () -> false);
  }

  public static Plan plan(TrainingMethod method, Map<String, String> settings, int epochs) {
    return new Plan(method, new Settings(method, settings), 7, epochs, Optional.empty());
  }

  public static Training training(Network network, Samples samples, Compute compute, Plan plan) {
    Objective objective = squaredError(network, samples, compute);
    return new Training(objective, Optional.empty(), plan, epoch -> {});
  }
}
