package org.perceptronstudio.engine.internal.f64;

/** Calls each of the kernel's loops often enough to have it compiled. */
public final class Exercise {
  private static final int CALLS = 6000;
  private static final int ROWS = 15;

  private Exercise() {}

  public static void run() {
    Kernel kernel = Kernel.choose(true);
    int lanes = kernel.lanes();
    double[] a = new double[ROWS * 5 * lanes];
    double[] c = new double[a.length];
    for (int call = 0; call < CALLS; call++) {
      kernel.multiply(a, 0, 1, 1 + call % 2, a, 0, 0, c, 0, 0, ROWS, 5 * lanes, 2);
      kernel.sigmoid(c, lanes, 0, 1, 1);
      kernel.gate(c, c, lanes, 0);
      kernel.scale(1, a, 0, c, 0, lanes);
      kernel.outer(a, 0, 2, a, 0, lanes, c, 0);
      kernel.repeat(a, 0, c, 2, lanes);
    }
  }
}
