package org.perceptronstudio.runs;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.data.encoding.Statistics;
import org.perceptronstudio.data.prepare.Unsuited;

/**
 * A column at a glance.
 *
 * @param mean NaN unless the column is numeric
 * @param range the lowest and highest value, or the first few labels
 * @param histogram counts of equal ranges of values, or of the first labels
 * @param remark what is wrong with the column, or why it is no input by default; often empty
 */
public record ColumnSummary(
    String name,
    ColumnType type,
    int missing,
    double mean,
    String range,
    int[] histogram,
    String remark) {
  private static final int BINS = 16;
  private static final int LABELS_SHOWN = 4;

  public static List<ColumnSummary> ofAll(Table table) {
    return table.columns().stream().map(column -> of(table, column)).toList();
  }

  private static ColumnSummary of(Table table, Column column) {
    Statistics statistics = Statistics.of(column, IntStream.range(0, table.rows()).toArray(), 0);
    double mean = column.type() == ColumnType.NUMERIC ? statistics.mean() : Double.NaN;
    String remark =
        column
            .problem()
            .or(
                () ->
                    Unsuited.reason(table, column).map(reason -> "left out by default: " + reason))
            .orElse("");
    return new ColumnSummary(
        column.name(),
        column.type(),
        column.missing(),
        mean,
        range(column, statistics),
        histogram(table, column, statistics),
        remark);
  }

  /** The type as files and the command line spell it. */
  public String typeId() {
    return type.name().toLowerCase(Locale.ROOT);
  }

  private static String range(Column column, Statistics statistics) {
    List<String> labels = column.labels();
    if (statistics.present() == 0) {
      return "";
    }
    if (!labels.isEmpty()) {
      String first =
          labels.stream()
              .limit(LABELS_SHOWN)
              .collect(Collectors.joining(", "))
              .replaceAll("\\s+", " ");
      return labels.size()
          + ": "
          + (first.length() > 60 ? first.substring(0, 60) : first)
          + (labels.size() > LABELS_SHOWN || first.length() > 60 ? "..." : "");
    }
    DoubleFunction<String> text =
        column.type() == ColumnType.DATE
            ? seconds -> LocalDate.ofEpochDay((long) Math.floor(seconds / 86_400)).toString()
            : Labels::of;
    return text.apply(statistics.lowest()) + " to " + text.apply(statistics.highest());
  }

  private static int[] histogram(Table table, Column column, Statistics statistics) {
    boolean labelled = !column.labels().isEmpty();
    int[] counts = new int[labelled ? Math.min(BINS, column.labels().size()) : BINS];
    double width = (statistics.highest() - statistics.lowest()) / BINS;
    for (int row = 0; row < table.rows(); row++) {
      double value = column.value(row);
      int bin =
          labelled
              ? (int) value
              : Math.min(BINS - 1, (int) ((value - statistics.lowest()) / width));
      if (!column.isMissing(row) && bin < counts.length) {
        counts[bin]++;
      }
    }
    return counts;
  }
}
