package org.perceptronstudio.data.prepare;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.Table;

/** Recognises the columns that say nothing about a new row. */
public final class Unsuited {
  private static final Pattern ID_NAME =
      Pattern.compile("(?i:(.*[ _.-])?(id|index|row|nr|no\\.?|#))|.*[a-z]I[dD]");

  /** Fewer consecutive numbers than this may well be a measurement. */
  private static final int COUNTING_ROWS = 10;

  private Unsuited() {}

  /** Why a column is no input unless the user asks for it, such as "a row id". */
  public static Optional<String> reason(Table table, Column column) {
    return switch (column.type()) {
      case DATE -> Optional.of("a date");
      case TEXT -> Optional.of("free text");
      case NUMERIC ->
          isRowId(column, table.rowsOfFile(0)) ? Optional.of("a row id") : Optional.empty();
      case CATEGORICAL -> Optional.empty();
    };
  }

  /** Looks at the first file only, since the count usually starts again in the next. */
  private static boolean isRowId(Column column, int rows) {
    if (!IntStream.range(0, rows).allMatch(row -> column.value(row) % 1 == 0)) {
      return false;
    }
    if (ID_NAME.matcher(column.name()).matches()) {
      double[] sorted = IntStream.range(0, rows).mapToDouble(column::value).sorted().toArray();
      return IntStream.range(1, rows).allMatch(i -> sorted[i] > sorted[i - 1]);
    }
    return rows >= COUNTING_ROWS
        && (column.value(0) == 0 || column.value(0) == 1)
        && IntStream.range(1, rows).allMatch(row -> column.value(row) == column.value(row - 1) + 1);
  }
}
