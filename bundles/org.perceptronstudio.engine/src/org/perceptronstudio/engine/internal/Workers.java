package org.perceptronstudio.engine.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Shares numbered tasks between the calling thread and a few helpers. A training step can be as
 * short as waking a thread, so helpers spin for a moment between rounds; then they sleep, and then
 * end. The caller takes whatever no helper has claimed, so it never waits for one to start.
 */
public final class Workers {
  private static final long SPIN_NANOS = 300_000;
  private static final long IDLE_NANOS = 1_000_000_000;

  /** Waiting this much longer than one has worked means that the helper has lost its core. */
  private static final long STALL_NANOS = 1_000_000;

  /** How many times as long as such a stall the helpers are then left alone. */
  private static final int BACK_OFF = 8;

  private static final AtomicReference<Round> CURRENT = new AtomicReference<>();
  private static final AtomicReferenceArray<Helper> HELPERS =
      new AtomicReferenceArray<>(Runtime.getRuntime().availableProcessors() - 1);
  private static volatile long resumeAt = System.nanoTime();

  private Workers() {}

  /** Runs every task once, and returns when all are done. One caller at a time gets the helpers. */
  public static void run(int tasks, int threads, IntConsumer task) {
    int helpers = Math.min(Math.min(tasks, threads) - 1, HELPERS.length());
    if (helpers > 0 && System.nanoTime() - resumeAt >= 0) {
      Round round = new Round(task, tasks, helpers);
      if (CURRENT.compareAndSet(null, round)) {
        try {
          lead(round);
        } finally {
          CURRENT.set(null);
        }
        return;
      }
    }
    for (int i = 0; i < tasks; i++) {
      task.accept(i);
    }
  }

  private static void lead(Round round) {
    for (int i = 0; i < round.helpers; i++) {
      Helper helper = HELPERS.get(i);
      if (helper == null) {
        helper = new Helper(i);
        HELPERS.set(i, helper);
        helper.start();
      } else if (helper.asleep) {
        LockSupport.unpark(helper);
      }
    }
    long started = System.nanoTime();
    round.work(true);
    long worked = System.nanoTime();
    long waited = 0;
    for (; round.unfinished.get() > 0; waited = System.nanoTime() - worked) {
      if (waited < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        Thread.yield();
      }
    }
    if (waited > worked - started + STALL_NANOS) {
      resumeAt = System.nanoTime() + BACK_OFF * waited;
    }
    if (round.failure instanceof Error error) {
      throw error;
    }
    if (round.failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static final class Round {
    final IntConsumer task;
    final int helpers;
    final AtomicInteger unfinished;
    volatile @Nullable Throwable failure;

    /** The first unclaimed task in the high half, and one past the last in the low half. */
    private final AtomicLong unclaimed;

    Round(IntConsumer task, int tasks, int helpers) {
      this.task = task;
      this.helpers = helpers;
      unfinished = new AtomicInteger(tasks);
      unclaimed = new AtomicLong(tasks);
    }

    /** The caller works from the front and helpers from the back, so data stays in one cache. */
    void work(boolean fromFront) {
      for (long range = unclaimed.get();
          range >> Integer.SIZE < (int) range;
          range = unclaimed.get()) {
        if (unclaimed.compareAndSet(range, fromFront ? range + (1L << Integer.SIZE) : range - 1)) {
          try {
            task.accept(fromFront ? (int) (range >> Integer.SIZE) : (int) range - 1);
          } catch (RuntimeException | Error e) {
            failure = e;
          } finally {
            unfinished.decrementAndGet();
          }
        }
      }
    }
  }

  private static final class Helper extends Thread {
    private final int index;
    volatile boolean asleep;

    Helper(int index) {
      super("Perceptron Studio helper " + (index + 1));
      this.index = index;
      setDaemon(true);
    }

    @Override
    public void run() {
      Round seen = null;
      for (long lastWork = System.nanoTime(), idle = 0;
          idle < IDLE_NANOS;
          idle = System.nanoTime() - lastWork) {
        Round round = CURRENT.get();
        if (round != null && round != seen && index < round.helpers) {
          seen = round;
          round.work(false);
          lastWork = System.nanoTime();
        } else if (idle < SPIN_NANOS) {
          Thread.onSpinWait();
        } else {
          asleep = true;
          LockSupport.parkNanos(IDLE_NANOS - idle);
          asleep = false;
          // Woken too late for one round, it should still be in time for the next.
          lastWork = System.nanoTime() - lastWork < IDLE_NANOS ? System.nanoTime() : lastWork;
        }
      }
      HELPERS.set(index, null);
    }
  }
}
