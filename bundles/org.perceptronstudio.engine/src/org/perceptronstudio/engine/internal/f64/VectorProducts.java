package org.perceptronstudio.engine.internal.f64;

import static org.perceptronstudio.engine.internal.f64.VectorKernel.LANES;
import static org.perceptronstudio.engine.internal.f64.VectorKernel.all;
import static org.perceptronstudio.engine.internal.f64.VectorKernel.load;

import jdk.incubator.vector.DoubleVector;

/**
 * The matrix product, in tiles of C that stay in registers: rows by vectors. The tiles are spelt
 * out, since a vector that is kept in an array or passed to a method leaves its register.
 */
final class VectorProducts {
  /** Terms summed per visit to C, so that the strip of B stays in the first-level cache. */
  private static final int DEPTH_BLOCK = 160;

  private VectorProducts() {}

  static void multiply(
      double[] a,
      int aStart,
      int aRow,
      int aStep,
      double[] b,
      int bStart,
      int bRow,
      double[] c,
      int cStart,
      int cRow,
      int rows,
      int columns,
      int depth) {
    if (rows > 1) {
      int step = Math.ceilDiv(depth, Math.max(1, Math.ceilDiv(depth, DEPTH_BLOCK)));
      for (int k = 0; k < depth; k += step) {
        rowPairs(
            a,
            aStart + k * aStep,
            aRow,
            aStep,
            b,
            bStart + k * bRow,
            bRow,
            c,
            cStart,
            cRow,
            rows & -2,
            columns,
            Math.min(step, depth - k));
      }
    }
    if (rows % 2 == 1) {
      int aAt = aStart + (rows - 1) * aRow;
      int cAt = cStart + (rows - 1) * cRow;
      int j = 0;
      for (; j + 4 * LANES <= columns; j += 4 * LANES) {
        oneByFour(a, aAt, aStep, b, bStart + j, bRow, c, cAt + j, depth);
      }
      for (; j < columns; j += LANES) {
        oneByOne(a, aAt, aStep, b, bStart + j, bRow, c, cAt + j, depth);
      }
    }
  }

  private static void rowPairs(
      double[] a,
      int aAt,
      int aRow,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int cRow,
      int rows,
      int columns,
      int terms) {
    int j = 0;
    for (; j + 2 * LANES <= columns; j += 2 * LANES) {
      int i = 0;
      for (; i + 6 <= rows; i += 6) {
        if (aStep == 1) {
          sixByTwo(a, aAt + i * aRow, aRow, b, bAt + j, bRow, c, cAt + i * cRow + j, cRow, terms);
        } else {
          sixByTwoTransposed(
              a, aAt + i, aStep, b, bAt + j, bRow, c, cAt + i * cRow + j, cRow, terms);
        }
      }
      for (; i < rows; i += 2) {
        twoByTwo(
            a, aAt + i * aRow, aRow, aStep, b, bAt + j, bRow, c, cAt + i * cRow + j, cRow, terms);
      }
    }
    if (j < columns) {
      int i = 0;
      for (; i + 4 <= rows; i += 4) {
        fourByOne(
            a, aAt + i * aRow, aRow, aStep, b, bAt + j, bRow, c, cAt + i * cRow + j, cRow, terms);
      }
      for (; i < rows; i++) {
        oneByOne(a, aAt + i * aRow, aStep, b, bAt + j, bRow, c, cAt + i * cRow + j, terms);
      }
    }
  }

  /** Fills all but one of AVX2's sixteen registers. */
  private static void sixByTwo(
      double[] a,
      int aAt,
      int aRow,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int cRow,
      int terms) {
    DoubleVector left0 = load(c, cAt);
    DoubleVector right0 = load(c, cAt + LANES);
    DoubleVector left1 = load(c, cAt + cRow);
    DoubleVector right1 = load(c, cAt + cRow + LANES);
    DoubleVector left2 = load(c, cAt + 2 * cRow);
    DoubleVector right2 = load(c, cAt + 2 * cRow + LANES);
    DoubleVector left3 = load(c, cAt + 3 * cRow);
    DoubleVector right3 = load(c, cAt + 3 * cRow + LANES);
    DoubleVector left4 = load(c, cAt + 4 * cRow);
    DoubleVector right4 = load(c, cAt + 4 * cRow + LANES);
    DoubleVector left5 = load(c, cAt + 5 * cRow);
    DoubleVector right5 = load(c, cAt + 5 * cRow + LANES);
    for (int k = 0; k < terms; k++, bAt += bRow) {
      DoubleVector left = load(b, bAt);
      DoubleVector right = load(b, bAt + LANES);
      DoubleVector factor = all(a[aAt + k]);
      left0 = factor.fma(left, left0);
      right0 = factor.fma(right, right0);
      factor = all(a[aAt + aRow + k]);
      left1 = factor.fma(left, left1);
      right1 = factor.fma(right, right1);
      factor = all(a[aAt + 2 * aRow + k]);
      left2 = factor.fma(left, left2);
      right2 = factor.fma(right, right2);
      factor = all(a[aAt + 3 * aRow + k]);
      left3 = factor.fma(left, left3);
      right3 = factor.fma(right, right3);
      factor = all(a[aAt + 4 * aRow + k]);
      left4 = factor.fma(left, left4);
      right4 = factor.fma(right, right4);
      factor = all(a[aAt + 5 * aRow + k]);
      left5 = factor.fma(left, left5);
      right5 = factor.fma(right, right5);
    }
    left0.intoArray(c, cAt);
    right0.intoArray(c, cAt + LANES);
    left1.intoArray(c, cAt + cRow);
    right1.intoArray(c, cAt + cRow + LANES);
    left2.intoArray(c, cAt + 2 * cRow);
    right2.intoArray(c, cAt + 2 * cRow + LANES);
    left3.intoArray(c, cAt + 3 * cRow);
    right3.intoArray(c, cAt + 3 * cRow + LANES);
    left4.intoArray(c, cAt + 4 * cRow);
    right4.intoArray(c, cAt + 4 * cRow + LANES);
    left5.intoArray(c, cAt + 5 * cRow);
    right5.intoArray(c, cAt + 5 * cRow + LANES);
  }

  /** One tile for both layouts of A is slower: it keeps a bounds check for each row. */
  private static void sixByTwoTransposed(
      double[] a,
      int aAt,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int cRow,
      int terms) {
    DoubleVector left0 = load(c, cAt);
    DoubleVector right0 = load(c, cAt + LANES);
    DoubleVector left1 = load(c, cAt + cRow);
    DoubleVector right1 = load(c, cAt + cRow + LANES);
    DoubleVector left2 = load(c, cAt + 2 * cRow);
    DoubleVector right2 = load(c, cAt + 2 * cRow + LANES);
    DoubleVector left3 = load(c, cAt + 3 * cRow);
    DoubleVector right3 = load(c, cAt + 3 * cRow + LANES);
    DoubleVector left4 = load(c, cAt + 4 * cRow);
    DoubleVector right4 = load(c, cAt + 4 * cRow + LANES);
    DoubleVector left5 = load(c, cAt + 5 * cRow);
    DoubleVector right5 = load(c, cAt + 5 * cRow + LANES);
    // With a counter, the JIT unrolls this loop and runs out of registers.
    for (int end = aAt + terms * aStep; aAt != end; aAt += aStep, bAt += bRow) {
      DoubleVector left = load(b, bAt);
      DoubleVector right = load(b, bAt + LANES);
      DoubleVector factor = all(a[aAt]);
      left0 = factor.fma(left, left0);
      right0 = factor.fma(right, right0);
      factor = all(a[aAt + 1]);
      left1 = factor.fma(left, left1);
      right1 = factor.fma(right, right1);
      factor = all(a[aAt + 2]);
      left2 = factor.fma(left, left2);
      right2 = factor.fma(right, right2);
      factor = all(a[aAt + 3]);
      left3 = factor.fma(left, left3);
      right3 = factor.fma(right, right3);
      factor = all(a[aAt + 4]);
      left4 = factor.fma(left, left4);
      right4 = factor.fma(right, right4);
      factor = all(a[aAt + 5]);
      left5 = factor.fma(left, left5);
      right5 = factor.fma(right, right5);
    }
    left0.intoArray(c, cAt);
    right0.intoArray(c, cAt + LANES);
    left1.intoArray(c, cAt + cRow);
    right1.intoArray(c, cAt + cRow + LANES);
    left2.intoArray(c, cAt + 2 * cRow);
    right2.intoArray(c, cAt + 2 * cRow + LANES);
    left3.intoArray(c, cAt + 3 * cRow);
    right3.intoArray(c, cAt + 3 * cRow + LANES);
    left4.intoArray(c, cAt + 4 * cRow);
    right4.intoArray(c, cAt + 4 * cRow + LANES);
    left5.intoArray(c, cAt + 5 * cRow);
    right5.intoArray(c, cAt + 5 * cRow + LANES);
  }

  private static void twoByTwo(
      double[] a,
      int aAt,
      int aRow,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int cRow,
      int terms) {
    DoubleVector left0 = load(c, cAt);
    DoubleVector right0 = load(c, cAt + LANES);
    DoubleVector left1 = load(c, cAt + cRow);
    DoubleVector right1 = load(c, cAt + cRow + LANES);
    for (int k = 0; k < terms; k++, aAt += aStep, bAt += bRow) {
      DoubleVector left = load(b, bAt);
      DoubleVector right = load(b, bAt + LANES);
      left0 = all(a[aAt]).fma(left, left0);
      right0 = all(a[aAt]).fma(right, right0);
      left1 = all(a[aAt + aRow]).fma(left, left1);
      right1 = all(a[aAt + aRow]).fma(right, right1);
    }
    left0.intoArray(c, cAt);
    right0.intoArray(c, cAt + LANES);
    left1.intoArray(c, cAt + cRow);
    right1.intoArray(c, cAt + cRow + LANES);
  }

  private static void fourByOne(
      double[] a,
      int aAt,
      int aRow,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int cRow,
      int terms) {
    DoubleVector sum0 = load(c, cAt);
    DoubleVector sum1 = load(c, cAt + cRow);
    DoubleVector sum2 = load(c, cAt + 2 * cRow);
    DoubleVector sum3 = load(c, cAt + 3 * cRow);
    for (int k = 0; k < terms; k++, aAt += aStep, bAt += bRow) {
      DoubleVector values = load(b, bAt);
      sum0 = all(a[aAt]).fma(values, sum0);
      sum1 = all(a[aAt + aRow]).fma(values, sum1);
      sum2 = all(a[aAt + 2 * aRow]).fma(values, sum2);
      sum3 = all(a[aAt + 3 * aRow]).fma(values, sum3);
    }
    sum0.intoArray(c, cAt);
    sum1.intoArray(c, cAt + cRow);
    sum2.intoArray(c, cAt + 2 * cRow);
    sum3.intoArray(c, cAt + 3 * cRow);
  }

  private static void oneByFour(
      double[] a,
      int aAt,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int terms) {
    DoubleVector sum0 = load(c, cAt);
    DoubleVector sum1 = load(c, cAt + LANES);
    DoubleVector sum2 = load(c, cAt + 2 * LANES);
    DoubleVector sum3 = load(c, cAt + 3 * LANES);
    for (int k = 0; k < terms; k++, aAt += aStep, bAt += bRow) {
      DoubleVector factor = all(a[aAt]);
      sum0 = factor.fma(load(b, bAt), sum0);
      sum1 = factor.fma(load(b, bAt + LANES), sum1);
      sum2 = factor.fma(load(b, bAt + 2 * LANES), sum2);
      sum3 = factor.fma(load(b, bAt + 3 * LANES), sum3);
    }
    sum0.intoArray(c, cAt);
    sum1.intoArray(c, cAt + LANES);
    sum2.intoArray(c, cAt + 2 * LANES);
    sum3.intoArray(c, cAt + 3 * LANES);
  }

  private static void oneByOne(
      double[] a,
      int aAt,
      int aStep,
      double[] b,
      int bAt,
      int bRow,
      double[] c,
      int cAt,
      int terms) {
    DoubleVector sum = load(c, cAt);
    for (int k = 0; k < terms; k++, aAt += aStep, bAt += bRow) {
      sum = all(a[aAt]).fma(load(b, bAt), sum);
    }
    sum.intoArray(c, cAt);
  }
}
