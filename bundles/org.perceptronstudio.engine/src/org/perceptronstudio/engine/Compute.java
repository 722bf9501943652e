package org.perceptronstudio.engine;

import org.perceptronstudio.engine.internal.f64.Kernel;

/**
 * How the arithmetic is done. Results depend on the precision and the kernel, and never on the
 * number of threads.
 *
 * @param precision 32 or 64 bits
 * @param vectors whether to use the Vector API where this JVM can; plain loops are used otherwise
 */
public record Compute(int precision, boolean vectors, int threads) {
  public Compute {
    if (precision != 32 && precision != 64) {
      throw new SettingException("The precision must be 32 or 64, not " + precision + ".");
    }
    if (threads < 1) {
      throw new SettingException("The number of threads must be at least 1.");
    }
  }

  /** 64 bits, on the fastest kernel and all cores. */
  public static Compute standard() {
    return new Compute(64, true, Runtime.getRuntime().availableProcessors());
  }

  /** The kernel that will run, such as {@code vector-256} or {@code plain}. */
  public String kernelName() {
    return Kernel.choose(vectors).name();
  }
}
