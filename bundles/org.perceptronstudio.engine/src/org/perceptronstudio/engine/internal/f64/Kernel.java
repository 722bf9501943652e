package org.perceptronstudio.engine.internal.f64;

/**
 * The hot loops. Every {@code count} and {@code columns} is a multiple of {@link #lanes()}. Sums
 * run in a fixed order, so a kernel gives the same bits interpreted or compiled.
 */
public interface Kernel {
  /** The vector kernel if it is wanted and this JVM accelerates it; otherwise plain loops. */
  static Kernel choose(boolean vectors) {
    return vectors ? PlainKernel.FASTEST : PlainKernel.INSTANCE;
  }

  String name();

  int lanes();

  default int padded(int width) {
    return Math.ceilDiv(width, lanes()) * lanes();
  }

  /**
   * C += A · B, where C is {@code rows × columns} and the sums have {@code depth} terms. A(i, k)
   * lies at {@code aStart + i * aRow + k * aStep}, so swapping those two transposes it.
   */
  void multiply(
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
      int depth);

  /** Writes {@code factor} times {@code count} values of {@code from} into {@code to}. */
  void scale(double factor, double[] from, int fromStart, double[] to, int toStart, int count);

  /** x ← eˣ. */
  void exp(double[] x, int count);

  /** x ← offset + height / (1 + exp(gain · x)), which covers the logistic function and tanh. */
  void sigmoid(double[] x, int count, double offset, double height, double gain);

  /** Multiplies x by {@code leak} wherever {@code sign} is not positive. They may be one array. */
  void gate(double[] x, double[] sign, int count, double leak);
}
