package org.perceptronstudio.engine.internal.f64;

/** Plain loops, for JVMs that were started without the Vector API or cannot accelerate it. */
final class PlainKernel implements Kernel {
  static final Kernel INSTANCE = new PlainKernel();
  static final Kernel FASTEST = fastest();

  private PlainKernel() {}

  private static Kernel fastest() {
    try {
      return VectorKernel.isAccelerated() ? VectorKernel.create() : INSTANCE;
    } catch (LinkageError withoutTheModule) {
      return INSTANCE;
    }
  }

  @Override
  public String name() {
    return "plain";
  }

  @Override
  public int lanes() {
    return 4;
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
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j += 4) {
        int at = cStart + i * cRow + j;
        double sum0 = c[at];
        double sum1 = c[at + 1];
        double sum2 = c[at + 2];
        double sum3 = c[at + 3];
        for (int k = 0; k < depth; k++) {
          double factor = a[aStart + i * aRow + k * aStep];
          int from = bStart + k * bRow + j;
          sum0 += factor * b[from];
          sum1 += factor * b[from + 1];
          sum2 += factor * b[from + 2];
          sum3 += factor * b[from + 3];
        }
        c[at] = sum0;
        c[at + 1] = sum1;
        c[at + 2] = sum2;
        c[at + 3] = sum3;
      }
    }
  }

  @Override
  public void scale(
      double factor, double[] from, int fromStart, double[] to, int toStart, int count) {
    for (int i = 0; i < count; i++) {
      to[toStart + i] = factor * from[fromStart + i];
    }
  }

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
    for (int row = 0; row < rows; row++) {
      scale(x[xStart + row], y, yStart, to, toStart + row * columns, columns);
    }
  }

  @Override
  public void exp(double[] x, int count) {
    for (int i = 0; i < count; i++) {
      x[i] = (double) StrictMath.exp(x[i]);
    }
  }

  @Override
  public void sigmoid(double[] x, int count, double offset, double height, double gain) {
    for (int i = 0; i < count; i++) {
      x[i] = offset + height / (1 + (double) StrictMath.exp(gain * x[i]));
    }
  }

  @Override
  public void gate(double[] x, double[] sign, int count, double leak) {
    for (int i = 0; i < count; i++) {
      x[i] *= sign[i] > 0 ? 1 : leak;
    }
  }

  @Override
  public void repeat(double[] from, int fromStart, double[] to, int rows, int count) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(from, fromStart, to, row * count, count);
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
    double ofGradient = nesterov ? rate : 0;
    for (int i = from; i < to; i++) {
      velocity[i] = momentum * velocity[i] - rate * gradient[i];
      weights[i] += ofVelocity * velocity[i] - ofGradient * gradient[i];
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
    for (int i = from; i < to; i++) {
      means[i] += meanShare * (gradient[i] - means[i]);
      squares[i] += squareShare * (gradient[i] * gradient[i] - squares[i]);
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
    for (int i = from; i < to; i++) {
      weights[i] -= rate * means[i] / ((double) Math.sqrt(squares[i]) + epsilon);
    }
  }
}
