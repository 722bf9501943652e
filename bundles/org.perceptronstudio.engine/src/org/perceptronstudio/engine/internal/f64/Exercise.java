package org.perceptronstudio.engine.internal.f64;

/** Calls each of the kernel's loops often enough to have it compiled. */
public final class Exercise {
  private static final int CALLS = 6000;
  private static final int ROWS = 11;

  private Exercise() {}

  public static void run() {
    Kernel kernel = Kernel.choose(true);
    int lanes = kernel.lanes();
    double[] a = new double[ROWS * 3 * lanes];
    double[] c = new double[a.length];
    for (int call = 0; call < CALLS; call++) {
      kernel.multiply(a, 0, 1, 1, a, 0, 3 * lanes, c, 0, 3 * lanes, ROWS, 3 * lanes, 2);
      kernel.sigmoid(c, lanes, 0, 1, 1);
      kernel.gate(c, c, lanes, 0);
      kernel.scale(1, a, 0, c, 0, lanes);
      kernel.repeat(a, 0, c, 2, lanes);
    }
  }
}
