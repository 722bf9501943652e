package org.perceptronstudio.engine.internal.f64;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The hot loops on the Vector API. Only this class and {@link VectorProducts} may name that API: it
 * can be absent.
 */
final class VectorKernel implements Kernel {
  private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
  static final int LANES = SPECIES.length();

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
    VectorProducts.multiply(
        a, aStart, aRow, aStep, b, bStart, bRow, c, cStart, cRow, rows, columns, depth);
  }

  @Override
  public void scale(
      double factor, double[] from, int fromStart, double[] to, int toStart, int count) {
    for (int i = 0; i < count; i += LANES) {
      load(from, fromStart + i).mul(all(factor)).intoArray(to, toStart + i);
    }
  }

  /** The last vector goes first, so that what it spills into the next row is overwritten. */
  @Override
  public void outer(
      double[] x,
      int xStart,
      int rows,
      double[] y,
      int yStart,
      int columns,
      double[] to,
      int toStart) {
    for (int j = (columns - 1) / LANES * LANES; j >= 0; j -= LANES) {
      DoubleVector values = load(y, yStart + j);
      for (int from = xStart, at = toStart + j; from != xStart + rows; from++, at += columns) {
        values.mul(all(x[from])).intoArray(to, at);
      }
    }
  }

  @Override
  public void exp(double[] x, int count) {
    exp(x, count, 1, false, 0, 0);
  }

  /**
   * x ← exp(gain · x), as 2ⁿ times a Taylor series of the remainder, saturating near the ends of
   * the range. The JDK's own vector exp gives other bits once it is compiled. With {@code squash}
   * it goes on to the sigmoid, whose division then overlaps the next series.
   */
  private static void exp(
      double[] x, int count, double gain, boolean squash, double offset, double height) {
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
      if (squash) {
        all(height).div(series.fma(power, all(1))).add(all(offset)).intoArray(x, i);
      } else {
        series.mul(power).intoArray(x, i);
      }
    }
  }

  @Override
  public void sigmoid(double[] x, int count, double offset, double height, double gain) {
    exp(x, count, gain, true, offset, height);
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

  static DoubleVector load(double[] array, int at) {
    return DoubleVector.fromArray(SPECIES, array, at);
  }

  static DoubleVector all(double value) {
    return DoubleVector.broadcast(SPECIES, value);
  }
}
