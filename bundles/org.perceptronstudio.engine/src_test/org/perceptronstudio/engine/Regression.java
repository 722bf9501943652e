package org.perceptronstudio.engine;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;

/** Linear data, and its solutions by EJML's QR decomposition. */
public final class Regression {
  private Regression() {}

  public static Samples samples(long seed, int rows, int inputs, int outputs, double noise) {
    Random random = new Random(seed);
    double[] x = Fixtures.uniform(random, rows * inputs);
    DMatrixRMaj teacher =
        DMatrixRMaj.wrap(1 + inputs, outputs, Fixtures.uniform(random, (1 + inputs) * outputs));
    double[] y = CommonOps_DDRM.mult(design(x, rows), teacher, null).data;
    Arrays.setAll(y, i -> y[i] + noise * random.nextGaussian());
    return new Samples(rows, x, y);
  }

  /** A column of ones, then the inputs. */
  public static DMatrixRMaj design(double[] inputs, int rows) {
    int width = inputs.length / rows;
    DMatrixRMaj design = new DMatrixRMaj(rows, 1 + width);
    Arrays.setAll(design.data, i -> i % (1 + width) == 0 ? 1 : inputs[i - i / (1 + width) - 1]);
    return design;
  }

  public static double[] leastSquares(Samples samples) {
    return ridge(samples, 0, 0);
  }

  /** Minimises the summed squared error plus these multiples of the squared biases and weights. */
  public static double[] ridge(Samples samples, double ofBiases, double ofWeights) {
    DMatrixRMaj design = design(samples.inputs(), samples.rows());
    int width = design.numCols;
    int outputs = samples.targets().length / samples.rows();
    DMatrixRMaj stacked =
        DMatrixRMaj.wrap(
            samples.rows() + width,
            width,
            Arrays.copyOf(design.data, (samples.rows() + width) * width));
    for (int i = 0; i < width; i++) {
      stacked.set(samples.rows() + i, i, Math.sqrt(i == 0 ? ofBiases : ofWeights));
    }
    DMatrixRMaj solution = new DMatrixRMaj(width, outputs);
    var solver = LinearSolverFactory_DDRM.qr(stacked.numRows, width);
    assertTrue(solver.setA(stacked));
    solver.solve(
        DMatrixRMaj.wrap(
            stacked.numRows, outputs, Arrays.copyOf(samples.targets(), stacked.numRows * outputs)),
        solution);
    return solution.data;
  }

  /** In ascending order, of a symmetric matrix. */
  public static double[] eigenvalues(DMatrixRMaj matrix) {
    var decomposition = DecompositionFactory_DDRM.eig(matrix.numRows, false, true);
    assertTrue(decomposition.decompose(matrix.copy()));
    return IntStream.range(0, matrix.numRows)
        .mapToDouble(i -> decomposition.getEigenvalue(i).real)
        .sorted()
        .toArray();
  }

  /** Those of XᵀX / rows, the Hessian of a linear unit's squared error. */
  public static double[] eigenvalues(Samples samples) {
    DMatrixRMaj design = design(samples.inputs(), samples.rows());
    return eigenvalues(CommonOps_DDRM.multTransA(1.0 / samples.rows(), design, design, null));
  }
}
