package org.perceptronstudio.data.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Table;

/** The rows and columns of a table that a recipe leaves to learn from. Nothing is fitted yet. */
public final class Selection {
  /** The longest window. */
  public static final int MAX_LAGS = 10_000;

  private static final int FEW_VALUES = 12;

  private final Table table;
  private final int firstTestFileRow;
  private final int lags;
  private final boolean autoassociative;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, Role> roles = new LinkedHashMap<>();
  private final Set<String> retyped = new HashSet<>();
  private final Map<String, String> leftOut = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private final List<Column> inputs = new ArrayList<>();
  private final double timeStep;
  private final int[] rows;

  /**
   * @param testFileRows how many rows at the table's end are from a test file; they decide nothing
   */
  public Selection(Table table, Recipe recipe, int testFileRows) throws DataException {
    firstTestFileRow = table.rows() - testFileRows;
    this.table = table;
    lags = recipe.lags();
    autoassociative = recipe.autoassociative();
    if (autoassociative && lags > 0) {
      throw new DataException("An autoassociative network takes no lags.");
    }
    if (lags < 0 || lags > MAX_LAGS) {
      throw new DataException("The number of lags must be from 0 to " + MAX_LAGS + ".");
    }
    table.columns().forEach(column -> columns.put(column.name(), column));
    for (Map.Entry<String, ColumnType> type : recipe.types().entrySet()) {
      Column column = ColumnNames.require(table, type.getKey());
      columns.put(column.name(), column.as(type.getValue()));
      retyped.add(column.name());
    }
    assignRoles(recipe.roles());
    Optional<Column> time = time();
    timeStep =
        lags > 0 && time.isPresent() ? Continuity.usualStep(time.get(), firstTestFileRow) : 0;
    chooseInputs();
    rows = usableRows(recipe.filters());
    if (!autoassociative) {
      findClasses();
    }
  }

  private void assignRoles(Map<String, Role> given) throws DataException {
    for (Map.Entry<String, Role> role : given.entrySet()) {
      boolean moot = role.getValue() == Role.IGNORED && table.column(role.getKey()).isEmpty();
      if (role.getValue() != Role.AUTO && !moot) {
        roles.put(ColumnNames.require(table, role.getKey()).name(), role.getValue());
      }
    }
    if (!roles.containsValue(Role.TARGET)) {
      table.declaredTargets().forEach(name -> roles.putIfAbsent(name, Role.TARGET));
    }
    if (!roles.containsValue(Role.TARGET) && !autoassociative) {
      throw new DataException(
          "Choose the target, the column to predict (--target). "
              + table.name()
              + " has "
              + ColumnNames.list(List.copyOf(columns.keySet()))
              + ".");
    }
    if (withRole(Role.GROUP).size() > 1 || withRole(Role.TIME).size() > 1) {
      throw new DataException("Only one column can be the group, and only one the time.");
    }
    for (Column column : table.columns()) {
      if (lags > 0 && time().isEmpty() && column.type() == ColumnType.DATE) {
        roles.putIfAbsent(column.name(), Role.TIME);
      }
    }
    for (Map.Entry<String, Role> role : roles.entrySet()) {
      if (role.getValue() != Role.IGNORED) {
        adapt(columns.get(role.getKey()), role.getValue());
      }
    }
  }

  private void adapt(Column column, Role role) throws DataException {
    requireSound(column);
    if (role == Role.TIME && !column.labels().isEmpty()) {
      throw new DataException(
          "The time column '" + column.name() + "' must hold dates or numbers.");
    }
    if (role == Role.TARGET && column.type() == ColumnType.DATE) {
      throw new DataException(
          "The target '" + column.name() + "' holds dates, not numbers or classes.");
    }
    if (role != Role.GROUP && column.type() == ColumnType.TEXT) {
      columns.put(column.name(), column.as(ColumnType.CATEGORICAL));
    }
  }

  static void requireSound(Column column) throws DataException {
    if (column.problem().isPresent()) {
      throw new DataException(column.problem().get());
    }
  }

  private int[] usableRows(List<String> filters) throws DataException {
    IntPredicate wanted = row -> true;
    for (String filter : filters) {
      wanted = wanted.and(RowFilter.parse(table, column -> columns.get(column.name()), filter));
    }
    int[] matching = IntStream.range(0, table.rows()).filter(wanted).toArray();
    countLost(table.rows() - matching.length, "not meeting the filters");
    int[] labelled = matching;
    for (Column target : targets()) {
      if (target.missing() > 0) {
        labelled = Arrays.stream(labelled).filter(row -> !target.isMissing(row)).toArray();
      }
    }
    countLost(
        matching.length - labelled.length,
        autoassociative ? "with missing values" : "with no target");
    int[] usable = lags == 0 ? labelled : withWholeWindows(labelled);
    countLost(labelled.length - usable.length, "without " + lags + " unbroken rows before");
    if (usable.length == 0 && labelled.length > 0) {
      notes.add(
          "Each series must be in one stretch of rows, oldest first."
              + time()
                  .map(
                      time ->
                          " A step of over 1.5 times the usual one in '"
                              + time.name()
                              + "' is a gap; to cross such gaps, ignore that column (--ignore).")
                  .orElse(""));
    }
    if (usable.length == 0) {
      throw new DataException(
          (table.name() + " has no rows to learn from. " + String.join(" ", notes)).strip());
    }
    return usable;
  }

  private int[] withWholeWindows(int[] candidates) {
    Optional<Column> time = time();
    Optional<Column> group = group();
    Continuity series = new Continuity(timeStep);
    IntStream.Builder whole = IntStream.builder();
    int file = 0;
    int fileEnd = table.rowsOfFile(0);
    int previous = -1;
    for (int row : candidates) {
      for (; row >= fileEnd; fileEnd += table.rowsOfFile(++file)) {
        series.interrupt();
      }
      if (row != previous + 1) {
        series.interrupt();
      }
      previous = row;
      double moment = time.isPresent() ? time.get().value(row) : 0;
      if (series.advance(moment, group.isPresent() ? group.get().text(row) : "") >= lags) {
        whole.add(row);
      }
    }
    return whole.build().toArray();
  }

  private void countLost(int lost, String why) {
    if (lost > 0) {
      notes.add("Left out " + lost + (lost == 1 ? " row " : " rows ") + why + ".");
    }
  }

  /** A numeric target with two values is a class; so is a flag that is never on, among others. */
  private void findClasses() throws DataException {
    List<Column> targets = targets();
    boolean allFlags =
        targets.size() > 1 && targets.stream().allMatch(target -> fewValues(target).length <= 2);
    for (Column target : targets) {
      double[] values = fewValues(target);
      if (values.length == 1 && targets.size() == 1) {
        throw new DataException(
            "The target '"
                + target.name()
                + "' is "
                + target.text(rows[0])
                + " in every row: there is nothing to learn.");
      }
      if (target.type() != ColumnType.NUMERIC || retyped.contains(target.name())) {
        continue;
      }
      if (values.length == 2 || allFlags) {
        columns.put(target.name(), target.as(ColumnType.CATEGORICAL));
      } else if (values.length <= FEW_VALUES
          && values.length < rows.length / 2
          && Arrays.stream(values).allMatch(value -> value % 1 == 0)) {
        notes.add(
            "The target '"
                + target.name()
                + "' has only "
                + values.length
                + " whole values and is fitted as a number. If they are classes, mark it as categorical (--categorical).");
      }
    }
  }

  private double[] fewValues(Column column) {
    return Arrays.stream(rows)
        .filter(row -> row < firstTestFileRow)
        .mapToDouble(row -> column.value(row) + 0.0)
        .distinct()
        .limit(FEW_VALUES + 1)
        .toArray();
  }

  private void chooseInputs() throws DataException {
    for (Column column : columns.values()) {
      Role role = roles.getOrDefault(column.name(), Role.AUTO);
      Optional<String> reason =
          role == Role.AUTO ? Unsuited.reason(table, column) : Optional.empty();
      if (reason.isPresent()) {
        leftOut.put(column.name(), reason.get());
      } else if (role == Role.AUTO || role == Role.INPUT) {
        requireSound(column);
        inputs.add(column);
      }
    }
    if (inputs.isEmpty() && lags == 0) {
      // What looks like a row id is then the x of a curve.
      leftOut.keySet().stream()
          .map(columns::get)
          .filter(c -> c.type() == ColumnType.NUMERIC)
          .forEach(inputs::add);
      inputs.forEach(column -> leftOut.remove(column.name()));
    }
  }

  private List<Column> withRole(Role role) {
    return roles.keySet().stream()
        .filter(name -> roles.get(name) == role)
        .map(columns::get)
        .toList();
  }

  public Table table() {
    return table;
  }

  /** The table's rows that can be used, in order. Not to be changed. */
  public int[] rows() {
    return rows;
  }

  /** The candidates for inputs; those that prove constant in the training rows may still go. */
  public List<Column> inputs() {
    return List.copyOf(inputs);
  }

  /** Whether the user asked for a column as an input. */
  public boolean isRequested(Column column) {
    return roles.get(column.name()) == Role.INPUT;
  }

  /** Numeric for regression, categorical for classes. */
  public List<Column> targets() {
    return autoassociative ? inputs() : withRole(Role.TARGET);
  }

  public Optional<Column> group() {
    return withRole(Role.GROUP).stream().findFirst();
  }

  public Optional<Column> time() {
    return withRole(Role.TIME).stream().findFirst();
  }

  public double timeStep() {
    return timeStep;
  }

  /** Whether the inputs are also the targets; a column marked as target is then left out. */
  public boolean isAutoassociative() {
    return autoassociative;
  }

  /** Where the rows of a separate test file begin; the number of rows if there is none. */
  int firstTestFileRow() {
    return firstTestFileRow;
  }

  public int lags() {
    return lags;
  }

  /** Why each column was left out, by name. */
  public Map<String, String> leftOut() {
    return Collections.unmodifiableMap(leftOut);
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }
}
