package org.perceptronstudio.data;

import java.util.List;
import java.util.Optional;
import org.perceptronstudio.data.internal.cells.Dates;
import org.perceptronstudio.data.internal.columns.ColumnData;
import org.perceptronstudio.data.internal.columns.Conversions;
import org.perceptronstudio.data.internal.columns.Doubles;

/** One column of a {@link Table}. Immutable and thread-safe. */
public final class Column {
  private final ColumnData data;
  private final Doubles values;
  private final int missing;

  Column(ColumnData data) {
    this.data = data;
    values = data.values();
    missing = values.countNaN();
  }

  /** Trimmed, and unique in the table. */
  public String name() {
    return data.name();
  }

  public ColumnType type() {
    return data.type();
  }

  /** The number of missing cells. */
  public int missing() {
    return missing;
  }

  public boolean isMissing(int row) {
    return Double.isNaN(value(row));
  }

  /** The number, the seconds since 1970, or the index into {@link #labels}; NaN if missing. */
  public double value(int row) {
    return values.get(row);
  }

  /**
   * Distinct by {@link Labels#key}, in order of appearance or as declared; empty for numbers and
   * dates.
   */
  public List<String> labels() {
    return data.holdsLabels() ? data.words() : List.of();
  }

  /** The cell for display; "" if it is missing. */
  public String text(int row) {
    if (isMissing(row)) {
      return "";
    }
    return type() == ColumnType.DATE ? Dates.text(value(row)) : data.spelling(row);
  }

  /**
   * Why the column cannot be used as its type: stray words, which count as missing, or numbers or
   * dates that can be read in two ways. Reading does not throw this, as the column may be unused.
   */
  public Optional<String> problem() {
    return data.problem().isEmpty() ? Optional.empty() : Optional.of(data.problem());
  }

  /**
   * This column as another type. Cells that do not fit the type become its {@link #problem}.
   *
   * @throws DataException if there would be more categories than the limit
   */
  public Column as(ColumnType type) throws DataException {
    return type == type() ? this : new Column(Conversions.convert(data, type));
  }
}
