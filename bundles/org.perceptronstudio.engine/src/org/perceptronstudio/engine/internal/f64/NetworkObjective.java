package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.engine.Objective;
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

  /** A share of the rows with its own sums. Slices depend on the problem, never on the threads. */
  private final class Slice {
    final Pass pass = new Pass(network, Pass.BLOCK_ROWS);
    final double[] gradient = new double[network.weights.length];
    @Wide double loss;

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
  private @Nullable Updater updater;
  private @Nullable JacobianBlocks jacobianBlocks;

  public NetworkObjective(Problem problem) {
    this.problem = problem;
    network = new PackedNetwork(problem.network(), Kernel.choose(problem.compute().vectors()));
    inputs = inThisPrecision(problem.samples().inputs());
    fileOrder = IntStream.range(0, rows()).toArray();
    error = new OutputError(problem.loss(), network.output(), problem.samples());
    penalty = new Penalty(network, problem.decay());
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
    network.pack(weights, network.weights);
    @Wide double loss = evaluate(fileOrder, 0, rows(), true);
    network.unpack(slices[0].gradient, gradient);
    return loss + penalty.value();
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
  public SymmetricMatrix newMatrix() {
    return new SymmetricMatrix(size(), problem.compute(), problem.cancelled());
  }

  @Override
  public void curvature(@Wide double[] weights, SymmetricMatrix matrix) {
    jacobianAt(weights).sumCurvature(matrix);
    for (int i = 0; i < size(); i++) {
      matrix.set(i, i, matrix.get(i, i) + penalty.curvature(network.free[i]));
    }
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

  /** The mean loss of some rows. The gradient, penalty included, ends in the first slice. */
  private @Wide double evaluate(int[] order, int from, int count, boolean withGradient) {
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
    penalty.addGradient(total);
  }

  /** A power of two, which divides evenly among the usual numbers of cores. */
  private int sliceCount(int rows) {
    long worthwhile =
        Math.min((long) rows * network.weights.length / SLICE_WORK, rows / Pass.BLOCK_ROWS);
    return Integer.highestOneBit(Math.clamp(worthwhile, 1, MAX_SLICES));
  }
}
