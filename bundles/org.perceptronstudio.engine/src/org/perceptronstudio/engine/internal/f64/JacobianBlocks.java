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

  /** The running sums of the blocks on the diagonal, one after another. */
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

  /** See {@link Objective#linearise}. */
  void linearise(int sample, @Wide double[] residuals, @Wide double[][] derivatives) {
    pass.forward(inputs, sample, 1);
    for (int unit = 0; unit < outputs; unit++) {
      residuals[unit] = error.selectCurvature(pass, 0, sample, unit);
      fillBlock(1, error.isByNetInput());
      for (int i = 0; i < free.length; i++) {
        derivatives[unit][i] = block[i];
      }
    }
  }

  /** Sets the matrices to the diagonal blocks of the loss's mean Gauss–Newton curvature. */
  void sumCurvature(SymmetricMatrix[] matrices) {
    int cells = 0;
    for (SymmetricMatrix matrix : matrices) {
      cells = Math.addExact(cells, cells(matrix));
    }
    if (product.length != cells) {
      product = new double[cells];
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
        for (int m = 0, column = 0, start = 0; m < matrices.length; m++) {
          addUpperTriangle(count, column, matrices[m].size(), start);
          column += matrices[m].size();
          start += cells(matrices[m]);
        }
      }
    }
    int start = 0;
    for (SymmetricMatrix matrix : matrices) {
      int width = kernel.padded(matrix.size());
      for (int i = 0; i < matrix.size(); i++) {
        for (int j = i; j < matrix.size(); j++) {
          matrix.set(i, j, (@Wide double) product[start + i * width + j] / rows);
        }
      }
      start += cells(matrix);
    }
  }

  private int cells(SymmetricMatrix matrix) {
    return Math.multiplyExact(matrix.size(), kernel.padded(matrix.size()));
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
  private void addUpperTriangle(int count, int column, int size, int start) {
    int width = kernel.padded(size);
    Workers.run(
        Math.ceilDiv(size, PANEL),
        size < PARALLEL_SIZE ? 1 : problem.compute().threads(),
        panel -> {
          int top = panel * PANEL;
          kernel.multiply(
              block,
              column + top,
              1,
              stride,
              block,
              column + top,
              stride,
              product,
              start + top * width + top,
              width,
              Math.min(PANEL, size - top),
              width - top,
              count);
        });
  }
}
