package org.perceptronstudio.engine;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gets the kernels compiled while something else is going on. Vector code crawls until the
 * optimising compiler has seen it called some thousands of times, and tiny calls get there soonest.
 */
public final class WarmUp {
  private static final Set<Integer> STARTED = ConcurrentHashMap.newKeySet();

  private WarmUp() {}

  /** Starts a short-lived background thread, the first time for each precision. */
  public static void start(int precision) {
    if (STARTED.add(precision)) {
      Thread.ofPlatform()
          .name("Perceptron Studio warm-up")
          .daemon()
          .start(
              precision == 32
                  ? org.perceptronstudio.engine.internal.f32.Exercise::run
                  : org.perceptronstudio.engine.internal.f64.Exercise::run);
    }
  }
}
