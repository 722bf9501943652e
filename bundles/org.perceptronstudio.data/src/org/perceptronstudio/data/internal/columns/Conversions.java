package org.perceptronstudio.data.internal.columns;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.cells.CellReader;
import org.perceptronstudio.data.internal.cells.MissingValues;

/** Turns a column of one type into another. */
public final class Conversions {
  /** Fewer rows than this cannot show that their labels never repeat. */
  private static final int LEAST_TEXT_ROWS = 8;

  private static final int MANY_LABELS = 50;

  private Conversions() {}

  public static ColumnData convert(ColumnData column, ColumnType type) throws DataException {
    try {
      if (type == ColumnType.NUMERIC || type == ColumnType.DATE) {
        return toValues(column, type);
      }
      int most = type == ColumnType.CATEGORICAL ? Limits.CATEGORIES : Integer.MAX_VALUE;
      ColumnData labelled = column.holdsLabels() ? column : toLabels(column, new Doubles(), most);
      if (labelled.words().size() > most) {
        throw new DataException(
            column.locations().fileNames()
                + ": column "
                + Messages.quote(column.name())
                + " has "
                + Limits.moreThan(most, "categories")
                + " Leave it out of --categorical, or name it in --ignore.");
      }
      return labelled.withLabels(type, labelled.values(), labelled.words());
    } catch (OutOfMemoryError e) {
      throw Limits.outOfMemory(column.locations().fileNames());
    }
  }

  /** Labels the column in place, as categories if its labels repeat and else as text. */
  static ColumnData inferLabels(ColumnData column) {
    ColumnData labelled = toLabels(column, column.values(), Integer.MAX_VALUE);
    int labels = labelled.words().size();
    int filled = labelled.values().size() - labelled.values().countNaN();
    boolean text =
        labels > Limits.CATEGORIES
            || labels > MANY_LABELS && labels > filled / 2
            || filled >= LEAST_TEXT_ROWS && labels > 0.9 * filled;
    return labelled.withLabels(
        text ? ColumnType.TEXT : ColumnType.CATEGORICAL, labelled.values(), labelled.words());
  }

  /** Stops early once there are more labels than the most that is allowed. */
  private static ColumnData toLabels(ColumnData column, Doubles indexes, int most) {
    boolean keepsDashes = column.words().stream().anyMatch(MissingValues::makesDashALabel);
    Vocabulary vocabulary = new Vocabulary();
    List<String> labels = vocabulary.labels();
    int[] labelOfWord = new int[column.words().size()];
    Arrays.fill(labelOfWord, -1);
    for (int row = 0; row < column.values().size() && labels.size() <= most; row++) {
      int word = ColumnData.wordIndex(column.values().get(row));
      int index = word < 0 ? -1 : labelOfWord[word];
      if (index < 0) {
        String label = column.spelling(row);
        index =
            label.isEmpty() || !keepsDashes && MissingValues.isDash(label)
                ? -1
                : vocabulary.indexOf(label);
      }
      if (word >= 0) {
        labelOfWord[word] = index;
      }
      if (row == indexes.size()) {
        indexes.add(0);
      }
      indexes.set(row, index < 0 ? Double.NaN : index);
    }
    return column.withLabels(ColumnType.TEXT, indexes, labels);
  }

  private static ColumnData toValues(ColumnData column, ColumnType type) {
    ColumnBuilder builder = new ColumnBuilder(column.name(), column.locations(), Optional.empty());
    CellReader reader = CellReader.forLabels();
    for (int row = 0; row < column.values().size(); row++) {
      builder.add(reader, reader.read(column.spelling(row)));
    }
    return builder.finishValues(type);
  }
}
