package org.perceptronstudio.engine.internal;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/** Shares numbered tasks between the calling thread and helpers from the common pool. */
public final class Workers {
  private Workers() {}

  /**
   * Runs every task once and returns when all are done. The caller takes whatever no helper has
   * claimed, so a busy pool costs no waiting.
   */
  public static void run(int tasks, int threads, IntConsumer task) {
    int helpers = Math.min(tasks, threads) - 1;
    if (helpers < 1) {
      for (int i = 0; i < tasks; i++) {
        task.accept(i);
      }
      return;
    }
    AtomicInteger next = new AtomicInteger();
    Semaphore done = new Semaphore(0);
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable worker =
        () -> {
          for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
            try {
              task.accept(i);
            } catch (RuntimeException | Error e) {
              failure.set(e);
            } finally {
              done.release();
            }
          }
        };
    for (int i = 0; i < helpers; i++) {
      ForkJoinPool.commonPool().execute(worker);
    }
    worker.run();
    done.acquireUninterruptibly(tasks);
    if (failure.get() instanceof Error error) {
      throw error;
    }
    if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }
}
