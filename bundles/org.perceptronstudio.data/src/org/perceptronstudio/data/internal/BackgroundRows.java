package org.perceptronstudio.data.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.jdt.annotation.Nullable;

/** Cuts rows on a second thread, a few batches ahead of the thread that reads their numbers. */
final class BackgroundRows implements RowSource {
  private static final int BATCHES = 4;
  private static final int BATCH_ROWS = 1024;
  private static final int BATCH_CHARACTERS = 200_000;

  private static final class Batch {
    final List<RawRow> rows = new ArrayList<>();
    int size;
    boolean last;
    @Nullable Throwable failure;
  }

  private final RowSource source;
  private final Request request;
  private final BlockingQueue<Batch> empty = new ArrayBlockingQueue<>(BATCHES);
  private final BlockingQueue<Batch> filled = new ArrayBlockingQueue<>(BATCHES);
  private final Thread thread;
  private Batch current = new Batch();
  private int next;

  BackgroundRows(RowSource source, Request request) {
    this.source = source;
    this.request = request;
    for (int i = 1; i < BATCHES; i++) {
      empty.add(new Batch());
    }
    thread = Thread.ofPlatform().daemon().name("Reading " + request.name()).start(this::produce);
  }

  @Override
  public boolean read(RawRow row) throws IOException {
    while (next == current.size) {
      if (current.last) {
        rethrow(current.failure);
        return false;
      }
      advance();
    }
    row.takeFrom(current.rows.get(next++));
    return true;
  }

  @Override
  public void close() throws IOException {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      source.close();
    }
  }

  private void advance() throws IOException {
    Batch used = current;
    try {
      Batch taken = null;
      while (taken == null) {
        // A full heap can end the thread even while it hands over a batch.
        boolean alive = thread.isAlive();
        taken = filled.poll(1, TimeUnit.SECONDS);
        if (taken == null && !alive) {
          throw Limits.outOfMemory(request.name());
        }
      }
      current = taken;
      next = 0;
      empty.add(used);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      request.checkInterrupt();
    }
  }

  private void produce() {
    try {
      for (boolean last = false; !last; ) {
        Batch batch = empty.take();
        fill(batch);
        last = batch.last;
        filled.add(batch);
      }
    } catch (InterruptedException | OutOfMemoryError e) {
      // Either the reader has closed this source, or it will notice that the thread is gone.
    }
  }

  private void fill(Batch batch) {
    batch.size = 0;
    try {
      for (int characters = 0;
          batch.size < BATCH_ROWS && characters < BATCH_CHARACTERS;
          batch.size++) {
        if (batch.size == batch.rows.size()) {
          batch.rows.add(new RawRow(request.name()));
        }
        RawRow row = batch.rows.get(batch.size);
        if (!source.read(row)) {
          batch.last = true;
          return;
        }
        characters += row.length() + row.size();
      }
    } catch (IOException | RuntimeException | Error e) {
      batch.failure = e;
      batch.last = true;
    }
  }

  private static void rethrow(@Nullable Throwable failure) throws IOException {
    if (failure instanceof IOException e) {
      throw e;
    }
    if (failure instanceof RuntimeException e) {
      throw e;
    }
    if (failure instanceof Error e) {
      throw e;
    }
  }
}
