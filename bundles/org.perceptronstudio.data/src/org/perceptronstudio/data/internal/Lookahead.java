package org.perceptronstudio.data.internal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.DataException;

/** Shows the first rows of a source without using them up. */
public final class Lookahead implements RowSource {
  private static final int MOST_ROWS = 1000;
  private static final int LEAST_ROWS = 4;
  private static final int MOST_CHARACTERS = 500_000;

  private final RowSource source;
  private final Deque<RawRow> waiting = new ArrayDeque<>();
  private boolean ended;
  private @Nullable DataException failure;

  public Lookahead(RowSource source, String file) throws IOException {
    this.source = source;
    long characters = 0;
    try {
      while (!ended && waiting.size() < (characters < MOST_CHARACTERS ? MOST_ROWS : LEAST_ROWS)) {
        RawRow row = new RawRow(file);
        ended = !source.read(row);
        if (!ended) {
          waiting.add(row);
          characters += row.length() + row.size();
        }
      }
    } catch (DataException e) {
      if (waiting.size() < LEAST_ROWS) {
        throw e;
      }
      // Kept until its row is reached, so that the first fault in the file is the one reported.
      failure = e;
    }
  }

  /** The rows that were read ahead. They are valid until the next {@link #read}. */
  public List<RawRow> sample() {
    return new ArrayList<>(waiting);
  }

  public boolean sampleIsAll() {
    return ended;
  }

  /** Drops rows from the start of the sample. */
  public void skip(int rows) {
    for (int i = 0; i < rows; i++) {
      waiting.remove();
    }
  }

  @Override
  public boolean read(RawRow row) throws IOException {
    if (!waiting.isEmpty()) {
      row.takeFrom(waiting.remove());
      return true;
    }
    DataException reached = failure;
    if (reached != null) {
      throw reached;
    }
    return !ended && source.read(row);
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
