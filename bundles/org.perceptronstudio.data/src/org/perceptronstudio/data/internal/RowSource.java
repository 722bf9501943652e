package org.perceptronstudio.data.internal;

import java.io.Closeable;
import java.io.IOException;

/** Rows of raw cells, one after another. */
public interface RowSource extends Closeable {
  /** Fills the row with the next one; false at the end. */
  boolean read(RawRow row) throws IOException;
}
