package org.perceptronstudio.data.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.prepare.ColumnNames;
import org.perceptronstudio.data.prepare.Selection;

/** Fits an encoding to the training rows. No other row has a say in any number of it. */
public final class Fitter {
  /**
   * What the output layer can give.
   *
   * @param lowest may be infinite, as may {@code highest}
   * @param sumsToOne whether it is a softmax, which needs a unit for every class
   * @param bipolar whether outputs with no lower bound aim at −1, and not 0, for the wrong classes
   */
  public record Outputs(double lowest, double highest, boolean sumsToOne, boolean bipolar) {
    public static final Outputs ANY =
        new Outputs(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false, false);
  }

  private final Selection selection;
  private final int[] rows;
  private final Scaling scaling;
  private final List<InputCode> inputs = new ArrayList<>();
  private final Map<String, String> leftOut;

  public Fitter(Selection selection, int[] trainingRows, Scaling scaling) throws DataException {
    this.selection = selection;
    this.rows = trainingRows;
    this.scaling = scaling;
    leftOut = new LinkedHashMap<>(selection.leftOut());
    for (Column column : selection.inputs()) {
      Statistics statistics = Statistics.of(column, rows, 0);
      boolean constant = statistics.present() == rows.length && statistics.deviation() == 0;
      if (statistics.present() == 0 || constant && !selection.isRequested(column)) {
        leftOut.put(column.name(), constant ? "constant" : "empty");
      } else {
        inputs.add(input(column, 0, statistics));
        addLagged(column);
      }
    }
    for (Column target : selection.targets()) {
      addLagged(target);
    }
    if (inputs.isEmpty()) {
      throw new DataException(
          (selection.table().name() + " has no column to use as an input. " + leftOutNote())
              .strip());
    }
  }

  private void addLagged(Column column) throws DataException {
    for (int lag = 1; lag <= selection.lags(); lag++) {
      Statistics statistics = Statistics.of(column, rows, lag);
      if (statistics.present() > 0) {
        inputs.add(input(column, lag, statistics));
      }
    }
  }

  private InputCode input(Column column, int lag, Statistics statistics) throws DataException {
    boolean indicator = statistics.present() < rows.length;
    if (column.type() == ColumnType.CATEGORICAL) {
      return new InputCode(
          column.name(), column.type(), lag, 0, 1, labels(column, rows, lag), 0, indicator, 0, 0);
    }
    Line line = line(column, statistics, scaling);
    return new InputCode(
        column.name(),
        column.type(),
        lag,
        line.centre(),
        line.scale(),
        List.of(),
        statistics.mean(),
        indicator,
        statistics.lowest(),
        statistics.highest());
  }

  /** A raw number is centre + scale times the network's. */
  private record Line(double centre, double scale) {
    /** The line through two pairs of a raw number and the network's. */
    static Line through(double rawLow, double rawHigh, double low, double high) {
      double scale = rawHigh > rawLow ? (rawHigh - rawLow) / (high - low) : 1;
      return new Line(rawLow - scale * (rawHigh > rawLow ? low : (low + high) / 2), scale);
    }
  }

  private static Line line(Column column, Statistics statistics, Scaling scaling)
      throws DataException {
    if (!Double.isFinite(statistics.mean() + statistics.deviation())) {
      throw new DataException(
          "The numbers in '" + column.name() + "' are too large to compute with.");
    }
    return switch (scaling) {
      case STANDARD ->
          new Line(statistics.mean(), statistics.deviation() > 0 ? statistics.deviation() : 1);
      case MINMAX -> Line.through(statistics.lowest(), statistics.highest(), -1, 1);
      case NONE -> new Line(0, 1);
    };
  }

  private static List<String> labels(Column column, int[] rows, int lag) {
    BitSet seen = new BitSet();
    for (int row : rows) {
      if (!column.isMissing(row - lag)) {
        seen.set((int) column.value(row - lag));
      }
    }
    return seen.stream().mapToObj(column.labels()::get).sorted(LabelIndex.ORDER).toList();
  }

  /**
   * The encoding for an output layer.
   *
   * @param missing further spellings of a missing value, to be remembered
   */
  public Encoding encoding(Outputs outputs, int degree, List<String> missing) throws DataException {
    List<TargetCode> targets = new ArrayList<>();
    for (Column column : selection.targets()) {
      targets.add(
          column.type() == ColumnType.CATEGORICAL
              ? classes(column, outputs)
              : number(column, outputs));
    }
    List<String> fileColumns = selection.table().columns().stream().map(Column::name).toList();
    Polynomial polynomial;
    try {
      polynomial = new Polynomial(inputs, degree);
    } catch (IllegalArgumentException e) {
      throw new DataException(String.valueOf(e.getMessage()), e);
    }
    return new Encoding(
        List.copyOf(inputs),
        polynomial,
        List.copyOf(targets),
        isExclusive(targets),
        series(),
        fileColumns,
        List.copyOf(missing));
  }

  private TargetCode number(Column column, Outputs outputs) throws DataException {
    Statistics statistics = Statistics.of(column, rows, 0);
    Line line = line(column, statistics, scaling);
    if (scaling != Scaling.NONE && Double.isFinite(outputs.lowest())) {
      line =
          Line.through(
              statistics.lowest(),
              statistics.highest(),
              outputs.lowest(),
              Math.min(1, outputs.highest()));
    }
    return new TargetCode(column.name(), List.of(), 1, line.centre(), line.scale());
  }

  private TargetCode classes(Column column, Outputs outputs) throws DataException {
    boolean alone = selection.targets().size() == 1;
    List<String> labels = labels(column, rows, 0);
    if (labels.size() == 1 && alone) {
      throw new DataException(
          "All training rows have '"
              + column.name()
              + "' = "
              + labels.get(0)
              + ": shuffle the split, or enlarge it.");
    }
    if (labels.size() == 1 && LabelIndex.number(labels.get(0)) <= 0) {
      labels = List.of(labels.get(0), "1"); // one of several flags, never on in training
    }
    int units = labels.size() == 2 && !(alone && outputs.sumsToOne()) ? 1 : labels.size();
    double low = Double.isFinite(outputs.lowest()) ? outputs.lowest() : outputs.bipolar() ? -1 : 0;
    double high = 1;
    boolean numbers =
        labels.size() == 2
            && labels.stream().noneMatch(label -> Double.isNaN(LabelIndex.number(label)));
    if (scaling == Scaling.NONE && numbers && !Double.isFinite(outputs.lowest())) {
      low = LabelIndex.number(labels.get(0));
      high = LabelIndex.number(labels.get(1));
    }
    Line line = Line.through(0, 1, low, high);
    return new TargetCode(column.name(), labels, units, line.centre(), line.scale());
  }

  private boolean isExclusive(List<TargetCode> targets) {
    if (targets.size() < 2
        || !targets.stream()
            .allMatch(t -> t.isFlag() && LabelIndex.number(t.labels().get(1)) == 1)) {
      return false;
    }
    int[] flagsOn = new int[rows.length];
    for (Column column : selection.targets()) {
      int on = new LabelIndex(column.labels()).find("1");
      Arrays.setAll(flagsOn, i -> flagsOn[i] + (column.value(rows[i]) == on ? 1 : 0));
    }
    return Arrays.stream(flagsOn).allMatch(count -> count == 1);
  }

  private Series series() {
    Optional<Column> time = selection.time();
    return selection.lags() == 0
        ? Series.NONE
        : new Series(
            selection.group().map(Column::name).orElse(""),
            time.map(Column::name).orElse(""),
            time.map(Column::type).orElse(ColumnType.NUMERIC),
            selection.timeStep());
  }

  /** Why each column was left out, by name. */
  public Map<String, String> leftOut() {
    return Collections.unmodifiableMap(leftOut);
  }

  /** What was left out or filled in, as sentences. */
  public List<String> notes() {
    List<String> imputed =
        inputs.stream().filter(InputCode::indicator).map(InputCode::column).distinct().toList();
    String filled =
        imputed.isEmpty()
            ? ""
            : "Filled in and flagged missing values in " + ColumnNames.list(imputed) + ".";
    return Stream.of(leftOutNote(), filled).filter(note -> !note.isEmpty()).toList();
  }

  private String leftOutNote() {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    leftOut.forEach(
        (name, reason) -> byReason.computeIfAbsent(reason, key -> new ArrayList<>()).add(name));
    StringJoiner note =
        new StringJoiner("; ", "Left out ", ". Use --input to keep a column.").setEmptyValue("");
    byReason.forEach((reason, names) -> note.add(ColumnNames.list(names) + " (" + reason + ")"));
    return note.toString();
  }
}
