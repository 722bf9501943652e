package org.perceptronstudio.engine.internal.f64;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The hot loops on the Vector API. No other class may name that API: it can be absent. */
final class VectorKernel implements Kernel {
  private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  /** Terms summed per visit to C, chosen so that the strip of B stays in the first-level cache. */
  private static final int DEPTH_BLOCK = 128;

  private static final double LOG2_E = 1.4426950408889634;
  private static final double LN2_HIGH = 0.693359375;
  private static final double LN2_LOW = -2.1219444005469058e-4;
  private static final double EXP_LIMIT = (Double.MAX_EXPONENT - 2) * LN2_HIGH;

  /** Adding this rounds to a whole number, and leaves its biased exponent in the lowest bits. */
  private static final double ROUNDER = 1.5 * (1L << (Double.PRECISION - 1)) + Double.MAX_EXPONENT;

  private VectorKernel() {}

  /** Narrow vectors on x86 mean a processor that may lack fused multiply-add, and then crawls. */
  static boolean isAccelerated() {
    int needed = "aarch64".equals(System.getProperty("os.arch")) ? 128 : 256;
    return SPECIES.vectorBitSize() >= needed;
  }

  static Kernel create() {
    return new VectorKernel();
  }

  @Override
  public String name() {
    return "vector-" + SPECIES.vectorBitSize();
  }

  @Override
  public int lanes() {
    return LANES;
  }

  @Override
  public void multiply(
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
    for (int k = 0; k < depth; k += DEPTH_BLOCK) {
      int terms = Math.min(DEPTH_BLOCK, depth - k);
      for (int j = 0; j < columns; j += 2 * LANES) {
        boolean pair = j + LANES < columns;
        int bAt = bStart + k * bRow + j;
        for (int i = 0; i < rows; ) {
          int aAt = aStart + i * aRow + k * aStep;
          int cAt = cStart + i * cRow + j;
          if (i + 4 > rows) {
            oneByOne(a, aAt, aStep, b, bAt, bRow, c, cAt, terms);
            if (pair) {
              oneByOne(a, aAt, aStep, b, bAt + LANES, bRow, c, cAt + LANES, terms);
            }
            i++;
          } else if (pair) {
            fourByTwo(a, aAt, aRow, aStep, b, bAt, bRow, c, cAt, cRow, terms);
            i += 4;
          } else {
            fourByOne(a, aAt, aRow, aStep, b, bAt, bRow, c, cAt, cRow, terms);
            i += 4;
          }
        }
      }
    }
  }

  /** Keeps four rows by two vectors of C in registers, which leaves enough of AVX2's sixteen. */
  private static void fourByTwo(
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
    DoubleVector left2 = load(c, cAt + 2 * cRow);
    DoubleVector right2 = load(c, cAt + 2 * cRow + LANES);
    DoubleVector left3 = load(c, cAt + 3 * cRow);
    DoubleVector right3 = load(c, cAt + 3 * cRow + LANES);
    for (int k = 0; k < terms; k++, aAt += aStep, bAt += bRow) {
      DoubleVector left = load(b, bAt);
      DoubleVector right = load(b, bAt + LANES);
      DoubleVector factor = all(a[aAt]);
      left0 = factor.fma(left, left0);
      right0 = factor.fma(right, right0);
      factor = all(a[aAt + aRow]);
      left1 = factor.fma(left, left1);
      right1 = factor.fma(right, right1);
      factor = all(a[aAt + 2 * aRow]);
      left2 = factor.fma(left, left2);
      right2 = factor.fma(right, right2);
      factor = all(a[aAt + 3 * aRow]);
      left3 = factor.fma(left, left3);
      right3 = factor.fma(right, right3);
    }
    left0.intoArray(c, cAt);
    right0.intoArray(c, cAt + LANES);
    left1.intoArray(c, cAt + cRow);
    right1.intoArray(c, cAt + cRow + LANES);
    left2.intoArray(c, cAt + 2 * cRow);
    right2.intoArray(c, cAt + 2 * cRow + LANES);
    left3.intoArray(c, cAt + 3 * cRow);
    right3.intoArray(c, cAt + 3 * cRow + LANES);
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

  @Override
  public void scale(
      double factor, double[] from, int fromStart, double[] to, int toStart, int count) {
    for (int i = 0; i < count; i += LANES) {
      load(from, fromStart + i).mul(all(factor)).intoArray(to, toStart + i);
    }
  }

  @Override
  public void exp(double[] x, int count) {
    exp(x, count, 1);
  }

  /**
   * x ← exp(gain · x), as 2ⁿ times a Taylor series of the remainder, saturating near the ends of
   * the range. The JDK's own vector exp gives other bits once it is compiled.
   */
  private static void exp(double[] x, int count, double gain) {
    for (int i = 0; i < count; i += LANES) {
      DoubleVector v = load(x, i).mul(all(gain));
      v = v.blend(all(EXP_LIMIT), v.compare(VectorOperators.GT, all(EXP_LIMIT)));
      v = v.blend(all(-EXP_LIMIT), v.compare(VectorOperators.LT, all(-EXP_LIMIT)));
      DoubleVector rounded = v.fma(all(LOG2_E), all(ROUNDER));
      DoubleVector n = rounded.sub(all(ROUNDER));
      DoubleVector r = n.fma(all(-LN2_LOW), n.fma(all(-LN2_HIGH), v));
      DoubleVector series = all(1.0 / 5040);
      if (Double.BYTES > 4) {
        series = r.fma(all(1.0 / 479001600), all(1.0 / 39916800));
        series = series.fma(r, all(1.0 / 3628800)).fma(r, all(1.0 / 362880));
        series = series.fma(r, all(1.0 / 40320)).fma(r, all(1.0 / 5040));
      }
      series = series.fma(r, all(1.0 / 720)).fma(r, all(1.0 / 120)).fma(r, all(1.0 / 24));
      series = series.fma(r, all(1.0 / 6)).fma(r, all(0.5)).fma(r, all(1)).fma(r, all(1));
      DoubleVector power =
          rounded
              .reinterpretAsLongs()
              .lanewise(VectorOperators.LSHL, Double.PRECISION - 1)
              .reinterpretAsDoubles();
      series.mul(power).intoArray(x, i);
    }
  }

  @Override
  public void sigmoid(double[] x, int count, double offset, double height, double gain) {
    exp(x, count, gain);
    for (int i = 0; i < count; i += LANES) {
      all(height).div(load(x, i).add(all(1))).add(all(offset)).intoArray(x, i);
    }
  }

  @Override
  public void gate(double[] x, double[] sign, int count, double leak) {
    for (int i = 0; i < count; i += LANES) {
      DoubleVector values = load(x, i);
      values
          .mul(all(leak))
          .blend(values, load(sign, i).compare(VectorOperators.GT, all(0)))
          .intoArray(x, i);
    }
  }

  @Override
  public void repeat(double[] from, int fromStart, double[] to, int rows, int count) {
    for (int i = 0; i < count; i += LANES) {
      DoubleVector values = load(from, fromStart + i);
      for (int at = i; at < rows * count; at += count) {
        values.intoArray(to, at);
      }
    }
  }

  @Override
  public void descend(
      double[] weights,
      double[] velocity,
      double[] gradient,
      int from,
      int to,
      double rate,
      double momentum,
      boolean nesterov) {
    double ofVelocity = nesterov ? momentum : 1;
    double ofPush = nesterov ? 1 : 0;
    for (int i = from; i < to; i += LANES) {
      DoubleVector push = load(gradient, i).mul(all(-rate));
      DoubleVector step = load(velocity, i).fma(all(momentum), push);
      step.intoArray(velocity, i);
      step.fma(all(ofVelocity), push.fma(all(ofPush), load(weights, i))).intoArray(weights, i);
    }
  }

  @Override
  public void average(
      double[] means,
      double[] squares,
      double[] gradient,
      int from,
      int to,
      double meanShare,
      double squareShare) {
    for (int i = from; i < to; i += LANES) {
      DoubleVector slope = load(gradient, i);
      DoubleVector mean = load(means, i);
      DoubleVector square = load(squares, i);
      slope.sub(mean).fma(all(meanShare), mean).intoArray(means, i);
      slope.mul(slope).sub(square).fma(all(squareShare), square).intoArray(squares, i);
    }
  }

  @Override
  public void adapt(
      double[] weights,
      double[] means,
      double[] squares,
      int from,
      int to,
      double rate,
      double epsilon) {
    for (int i = from; i < to; i += LANES) {
      DoubleVector spread = load(squares, i).lanewise(VectorOperators.SQRT).add(all(epsilon));
      load(means, i).div(spread).fma(all(-rate), load(weights, i)).intoArray(weights, i);
    }
  }

  private static DoubleVector load(double[] array, int at) {
    return DoubleVector.fromArray(SPECIES, array, at);
  }

  private static DoubleVector all(double value) {
    return DoubleVector.broadcast(SPECIES, value);
  }
}
