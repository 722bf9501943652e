package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.UpdateRule;
import org.perceptronstudio.engine.internal.Problem;
import org.perceptronstudio.engine.internal.Wide;
import org.perceptronstudio.engine.internal.Workers;

/** The objective of a network on its samples, worked out in blocks of rows. */
public final class NetworkObjective implements Objective {
  /** Rows times weights that make a slice worth a thread. */
  private static final long SLICE_WORK = 2_000_000;

  private static final int MAX_SLICES = 8;
  private static final double[] NO_GRADIENT = {};

  /** A share of the rows with its own sums. Slices depend on the problem, never on the threads. */
  private final class Slice {
    final Pass pass = new Pass(network, Pass.BLOCK_ROWS);
    final double[] gradient = new double[network.weights.length];
    @Wide double loss;
    @Nullable Distortion distortion;

    void distort() {
      Distortion departure = distortion;
      if (departure == null) {
        departure = new Distortion(network, problem.regularisation().noise());
        distortion = departure;
      }
      departure.configure(noise.nextLong(), flatSpot, linearity);
      pass.distortBy(departure);
    }

    void run(int[] order, int from, int to, @Wide double share, boolean withGradient) {
      if (withGradient) {
        Arrays.fill(gradient, 0);
      }
      @Wide double sum = 0;
      for (int first = from; first < to; first += Pass.BLOCK_ROWS) {
        Problem.stopIf(problem.cancelled());
        int count = Math.min(Pass.BLOCK_ROWS, to - first);
        pass.forward(inputs, order, first, count);
        for (int row = 0; row < count; row++) {
          sum += error.compare(pass, row, order[first + row], share);
        }
        if (withGradient) {
          pass.backward(error.isByNetInput());
          pass.addGradient(gradient);
        }
      }
      loss = sum;
    }
  }

  private final Problem problem;
  private final PackedNetwork network;
  private final double[] inputs;
  private final int[] fileOrder;
  private final OutputError error;
  private final Penalty penalty;
  private final Slice[] slices;
  private final WeightNoise weightNoise;
  private final boolean noisy;
  private final double[] diagonal;
  private RandomGenerator noise = new SplittableRandom(0);
  private @Wide double flatSpot;
  private @Wide double linearity;
  private @Nullable TangentPass tangentPass;
  private @Nullable Updater updater;
  private @Nullable JacobianBlocks jacobianBlocks;

  public NetworkObjective(Problem problem) {
    this.problem = problem;
    network = new PackedNetwork(problem.network(), Kernel.choose(problem.compute().vectors()));
    inputs = inThisPrecision(problem.samples().inputs());
    fileOrder = IntStream.range(0, rows()).toArray();
    error = new OutputError(problem.loss(), network.output(), problem.samples());
    penalty = new Penalty(network, problem.regularisation());
    weightNoise = new WeightNoise(network, problem.regularisation().noise());
    noisy = problem.regularisation().noise().isOn();
    diagonal = new double[network.weights.length];
    slices = new Slice[sliceCount(rows())];
    Arrays.setAll(slices, i -> new Slice());
  }

  private static double[] inThisPrecision(@Wide double[] values) {
    if ((Object) values instanceof double[] already) {
      return already;
    }
    double[] converted = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      converted[i] = (double) values[i];
    }
    return converted;
  }

  @Override
  public Network network() {
    return problem.network();
  }

  @Override
  public Samples samples() {
    return problem.samples();
  }

  @Override
  public Loss loss() {
    return problem.loss();
  }

  @Override
  public void stopIfCancelled() {
    Problem.stopIf(problem.cancelled());
  }

  @Override
  public void seedNoise(long seed) {
    if (noisy) {
      noise = new SplittableRandom(seed);
    }
  }

  @Override
  public int size() {
    return network.free.length;
  }

  @Override
  public int rows() {
    return problem.samples().rows();
  }

  @Override
  public @Wide double value(@Wide double[] weights) {
    network.pack(weights, network.weights);
    return evaluate(fileOrder, 0, rows(), false) + penalty.value();
  }

  @Override
  public @Wide double gradient(@Wide double[] weights, @Wide double[] gradient) {
    return gradient(weights, fileOrder, 0, rows(), gradient);
  }

  @Override
  public @Wide double gradient(
      @Wide double[] weights, int[] order, int from, int count, @Wide double[] gradient) {
    network.pack(weights, network.weights);
    @Wide double loss = evaluate(order, from, count, true);
    network.unpack(slices[0].gradient, gradient);
    return loss + penalty.value();
  }

  @Override
  public @Wide double meanError(@Wide double[] weights, int[] order, int from, int count) {
    network.pack(weights, network.weights);
    Pass pass = slices[0].pass;
    int outputs = network.output().size();
    @Wide double sum = 0;
    for (int first = from; first < from + count; first += Pass.BLOCK_ROWS) {
      stopIfCancelled();
      int block = Math.min(Pass.BLOCK_ROWS, from + count - first);
      pass.forward(inputs, order, first, block);
      for (int i = 0; i < block * outputs; i++) {
        sum -= error.error(pass, i / outputs, order[first + i / outputs], i % outputs);
      }
    }
    return sum / count / outputs;
  }

  @Override
  public @Wide double distorted(@Wide double offset, @Wide double share, Work work) {
    flatSpot = offset;
    linearity = share;
    try {
      return work.run();
    } finally {
      flatSpot = 0;
      linearity = 0;
    }
  }

  @Override
  public @Wide double[] signals(@Wide double[] weights, int layer) {
    network.pack(weights, network.weights);
    int width = network().topology().fanIn(layer);
    var signals = new @Wide double[Math.multiplyExact(rows(), width)];
    for (int first = 0, at = 0; first < rows(); first += Pass.BLOCK_ROWS) {
      stopIfCancelled();
      slices[0].pass.forward(inputs, first, Math.min(Pass.BLOCK_ROWS, rows() - first));
      at = slices[0].pass.copySignals(layer, signals, at);
    }
    return signals;
  }

  @Override
  public @Wide double[] outputs(@Wide double[] weights) {
    network.pack(weights, network.weights);
    return slices[0].pass.predict(inputs, rows());
  }

  @Override
  public void jacobian(@Wide double[] weights, JacobianSink sink) {
    jacobianAt(weights).visit(sink);
  }

  @Override
  public SymmetricMatrix newMatrix(int size) {
    return new SymmetricMatrix(size, problem.compute(), problem.cancelled());
  }

  @Override
  public void curvature(@Wide double[] weights, SymmetricMatrix... matrices) {
    jacobianAt(weights).sumCurvature(matrices);
    penalty.findCurvature(diagonal);
    int slot = 0;
    for (SymmetricMatrix matrix : matrices) {
      for (int i = 0; i < matrix.size(); i++) {
        matrix.set(i, i, matrix.get(i, i) + diagonal[network.free[slot++]]);
      }
    }
  }

  @Override
  public @Wide double[] penaltyCurvature(@Wide double[] weights) {
    network.pack(weights, network.weights);
    penalty.findCurvature(diagonal);
    var curvature = new @Wide double[size()];
    network.unpack(diagonal, curvature);
    return curvature;
  }

  @Override
  public void hessianTimes(@Wide double[] weights, @Wide double[] vector, @Wide double[] product) {
    network.pack(weights, network.weights);
    network.transpose();
    TangentPass tangents = tangentPass();
    tangents.aim(vector);
    double[] sum = slices[0].gradient;
    Arrays.fill(sum, 0);
    @Wide double share = (@Wide double) 1 / rows();
    for (int first = 0; first < rows(); first += Pass.BLOCK_ROWS) {
      stopIfCancelled();
      tangents.addHessianProduct(
          inputs, first, Math.min(Pass.BLOCK_ROWS, rows() - first), share, sum);
    }
    penalty.findCurvature(diagonal);
    for (int i = 0; i < size(); i++) {
      product[i] = sum[network.free[i]] + diagonal[network.free[i]] * vector[i];
    }
  }

  @Override
  public void linearise(
      @Wide double[] weights, int row, @Wide double[] residuals, @Wide double[][] derivatives) {
    jacobianAt(weights).linearise(row, residuals, derivatives);
  }

  private TangentPass tangentPass() {
    TangentPass tangents = tangentPass;
    if (tangents == null) {
      tangents = new TangentPass(problem.network(), network, error);
      tangentPass = tangents;
    }
    return tangents;
  }

  private JacobianBlocks jacobianAt(@Wide double[] weights) {
    network.pack(weights, network.weights);
    network.transpose();
    JacobianBlocks blocks = jacobianBlocks;
    if (blocks == null) {
      blocks = new JacobianBlocks(problem, network, error, inputs);
      jacobianBlocks = blocks;
    }
    return blocks;
  }

  @Override
  public @Wide double sweep(@Wide double[] weights, int[] order, int batch, UpdateRule rule) {
    Updater steps = updater;
    if (steps == null) {
      steps = new Updater(network);
      updater = steps;
    }
    network.pack(weights, network.weights);
    steps.load(rule);
    @Wide double startingPenalty = penalty.value();
    @Wide double sum = 0;
    for (int from = 0, step = 1; from < order.length; from += batch, step++) {
      int count = Math.min(batch, order.length - from);
      sum += count * evaluate(order, from, count, true);
      steps.update(rule, step, slices[0].gradient);
    }
    steps.store(rule);
    network.unpack(network.weights, weights);
    return sum / order.length + startingPenalty;
  }

  /**
   * The mean loss of some rows, with the sensitivity penalty. The gradient, with all penalties,
   * ends in the first slice.
   */
  private @Wide double evaluate(int[] order, int from, int count, boolean withGradient) {
    boolean departs = withGradient && (noisy || flatSpot > 0 || linearity > 0);
    @Wide double loss;
    if (departs) {
      loss = distortedLoss(order, from, count);
    } else {
      loss = meanLoss(order, from, count, withGradient);
    }
    if (withGradient) {
      penalty.addGradient(slices[0].gradient);
    }
    return problem.regularisation().sensitivity() == 0
        ? loss
        : loss + sensitivity(order, from, count, withGradient);
  }

  private @Wide double distortedLoss(int[] order, int from, int count) {
    weightNoise.add(noise);
    for (int part = 0; part < sliceCount(count); part++) {
      slices[part].distort();
    }
    try {
      return meanLoss(order, from, count, true);
    } finally {
      weightNoise.remove();
      for (Slice slice : slices) {
        slice.pass.distortBy(null);
      }
    }
  }

  private @Wide double sensitivity(int[] order, int from, int count, boolean withGradient) {
    network.transpose();
    double[] gradient = withGradient ? slices[0].gradient : NO_GRADIENT;
    @Wide double factor = problem.regularisation().sensitivity() / count;
    @Wide double sum = 0;
    for (int first = from; first < from + count; first += Pass.BLOCK_ROWS) {
      stopIfCancelled();
      int block = Math.min(Pass.BLOCK_ROWS, from + count - first);
      sum += tangentPass().sensitivity(inputs, order, first, block, factor, gradient);
    }
    return sum;
  }

  private @Wide double meanLoss(int[] order, int from, int count, boolean withGradient) {
    if (withGradient) {
      network.transpose();
    }
    @Wide double share = (@Wide double) 1 / count;
    int parts = sliceCount(count);
    if (parts == 1) {
      slices[0].run(order, from, from + count, share, withGradient);
    } else {
      Workers.run(
          parts,
          problem.compute().threads(),
          part -> {
            int start = from + (int) ((long) count * part / parts);
            int end = from + (int) ((long) count * (part + 1) / parts);
            slices[part].run(order, start, end, share, withGradient);
          });
    }
    @Wide double loss = 0;
    for (int part = 0; part < parts; part++) {
      loss += slices[part].loss;
    }
    if (withGradient) {
      sumGradients(parts);
    }
    return loss;
  }

  private void sumGradients(int parts) {
    double[] total = slices[0].gradient;
    for (int part = 1; part < parts; part++) {
      double[] addend = slices[part].gradient;
      for (int i = 0; i < total.length; i++) {
        total[i] += addend[i];
      }
    }
  }

  /** A power of two, which divides evenly among the usual numbers of cores. */
  private int sliceCount(int rows) {
    long worthwhile =
        Math.min((long) rows * network.weights.length / SLICE_WORK, rows / Pass.BLOCK_ROWS);
    return Integer.highestOneBit(Math.clamp(worthwhile, 1, MAX_SLICES));
  }
}
