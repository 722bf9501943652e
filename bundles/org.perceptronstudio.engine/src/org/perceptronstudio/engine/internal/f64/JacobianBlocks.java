package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.internal.Problem;
import org.perceptronstudio.engine.internal.Wide;
import org.perceptronstudio.engine.internal.Workers;

/** Builds the Jacobian a block of rows at a time, to hand on or to sum into JᵀJ. */
final class JacobianBlocks {
  /** Rows of JᵀJ per task; a multiple of every vector length. */
  private static final int PANEL = 32;

  /** Below this many weights a second thread costs more than it gains. */
  private static final int PARALLEL_SIZE = 160;

  private static final int BLOCK_ROWS = 256;

  private final Problem problem;
  private final Kernel kernel;
  private final OutputError error;
  private final double[] inputs;
  private final Pass pass;
  private final int outputs;
  private final int[] free;
  private final int stride;
  private final double[] block;

  /** One row for all weights, to pick the free ones from; empty if all are free. */
  private final double[] unmasked;

  private double[] product = new double[0];

  JacobianBlocks(Problem problem, PackedNetwork network, OutputError error, double[] inputs) {
    this.problem = problem;
    this.error = error;
    this.inputs = inputs;
    kernel = network.kernel;
    pass = new Pass(network, BLOCK_ROWS);
    outputs = network.output().size();
    free = problem.network().freeIndices();
    stride = kernel.padded(free.length);
    block = new double[Math.multiplyExact(BLOCK_ROWS, stride) + kernel.lanes()];
    int all = problem.network().topology().weightCount();
    unmasked = new double[free.length == all ? 0 : all + kernel.lanes()];
  }

  void visit(Objective.JacobianSink sink) {
    int patterns = Math.max(1, BLOCK_ROWS / outputs);
    var rows = new @Wide double[patterns * outputs * free.length];
    for (int first = 0; first < problem.samples().rows(); first += patterns) {
      int count = Math.min(patterns, problem.samples().rows() - first);
      pass.forward(inputs, first, count);
      for (int unit = 0; unit < outputs; unit++) {
        for (int row = 0; row < count; row++) {
          error.select(pass, row, unit, 1);
        }
        fillBlock(count, false);
        for (int row = 0; row < count; row++) {
          for (int i = 0; i < free.length; i++) {
            rows[(row * outputs + unit) * free.length + i] = block[row * stride + i];
          }
        }
      }
      sink.accept(first * outputs, count * outputs, rows);
    }
  }

  /** Sets the matrix to the loss's Gauss–Newton curvature, averaged over the rows. */
  void sumCurvature(SymmetricMatrix matrix) {
    if (product.length == 0) {
      product = new double[Math.multiplyExact(free.length, stride)];
    }
    Arrays.fill(product, 0);
    int rows = problem.samples().rows();
    for (int first = 0; first < rows; first += BLOCK_ROWS) {
      int count = Math.min(BLOCK_ROWS, rows - first);
      pass.forward(inputs, first, count);
      for (int unit = 0; unit < outputs; unit++) {
        for (int row = 0; row < count; row++) {
          error.selectCurvature(pass, row, first + row, unit);
        }
        fillBlock(count, error.isByNetInput());
        addUpperTriangle(count);
      }
    }
    for (int i = 0; i < free.length; i++) {
      for (int j = i; j < free.length; j++) {
        matrix.set(i, j, (@Wide double) product[i * stride + j] / rows);
      }
    }
  }

  private void fillBlock(int count, boolean byNetInput) {
    Problem.stopIf(problem.cancelled());
    pass.backward(byNetInput);
    for (int row = 0; row < count; row++) {
      if (unmasked.length == 0) {
        pass.writeDerivatives(row, block, row * stride);
      } else {
        pass.writeDerivatives(row, unmasked, 0);
        for (int i = 0; i < free.length; i++) {
          block[row * stride + i] = unmasked[free[i]];
        }
      }
    }
  }

  /** Each panel is one task's alone, so the sums do not depend on the threads. */
  private void addUpperTriangle(int count) {
    Workers.run(
        Math.ceilDiv(free.length, PANEL),
        free.length < PARALLEL_SIZE ? 1 : problem.compute().threads(),
        panel -> {
          int top = panel * PANEL;
          kernel.multiply(
              block,
              top,
              1,
              stride,
              block,
              top,
              stride,
              product,
              top * stride + top,
              stride,
              Math.min(PANEL, free.length - top),
              stride - top,
              count);
        });
  }
}
