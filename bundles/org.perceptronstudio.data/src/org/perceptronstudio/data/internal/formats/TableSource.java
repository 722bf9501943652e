package org.perceptronstudio.data.internal.formats;

import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.Schema;

/** The data rows of a file, each with exactly one cell for every column. */
public interface TableSource extends RowSource {
  Schema schema();
}
