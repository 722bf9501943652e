package org.perceptronstudio.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.data.prepare.ColumnNames;
import org.perceptronstudio.model.ColumnKind;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.Scaling;
import org.perceptronstudio.model.SplitOrder;
import org.perceptronstudio.model.rules.Designs;
import picocli.CommandLine.Option;

/** The options of {@code train} that say what to do with the table. */
final class DataOptions {
  @Option(
      names = "--target",
      paramLabel = "COLS",
      description = "The columns to predict: names, positions from 1, or ranges such as 5-9.")
  List<String> targets = new ArrayList<>();

  @Option(names = "--ignore", paramLabel = "COLS", description = "Columns to leave out.")
  List<String> ignored = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "COLS",
      description = "Columns to keep although they look like ids, constants, dates or text.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--categorical",
      paramLabel = "COLS",
      description = "Columns whose numbers are labels.")
  List<String> categorical = new ArrayList<>();

  @Option(
      names = "--numeric",
      paramLabel = "COLS",
      description = "Columns to take as numbers, even a target with two values.")
  List<String> numeric = new ArrayList<>();

  @Option(
      names = "--where",
      paramLabel = "TEST",
      description = "Use only the rows that pass, such as 'year>=2008'.")
  List<String> filters = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "standard|minmax|none",
      description = "How numbers are scaled.")
  Scaling scaling;

  @Option(
      names = "--class-weights",
      paramLabel = "WEIGHTS",
      description = "balanced, or pairs such as yes=3,no=1.")
  String classWeights;

  @Option(
      names = "--bipolar",
      description = "Linear outputs aim at -1 and 1 for classes, not at 0 and 1.")
  boolean bipolar;

  @Option(
      names = "--degree",
      paramLabel = "N",
      description = "Add the products of the numeric inputs up to this degree.")
  Integer degree;

  @Option(
      names = "--autoassociative",
      description = "Learn to reproduce the inputs; any target is left out.")
  boolean autoassociative;

  @Option(
      names = "--lags",
      paramLabel = "N",
      description = "Show each row with the N rows before it, for a time series.")
  Integer lags;

  @Option(
      names = "--time",
      paramLabel = "COL",
      description = "The column whose jumps are gaps in the series.")
  List<String> time = new ArrayList<>();

  @Option(
      names = "--split",
      paramLabel = "70/15/15",
      description = "Training, validation and test shares.")
  String split;

  @Option(names = "--ordered", description = "Split in file order.")
  boolean ordered;

  @Option(
      names = "--order",
      paramLabel = "stratified|random|ordered",
      description = "How rows are dealt out.")
  SplitOrder order;

  @Option(
      names = "--group",
      paramLabel = "COL",
      description = "Keep rows with the same value in one part.")
  List<String> group = new ArrayList<>();

  @Option(
      names = "--test",
      paramLabel = "FILE",
      description = "Take the test rows from another file.")
  Path testFile;

  @Option(
      names = "--split-seed",
      paramLabel = "N",
      description = "Fix the split whatever the seed.")
  Long splitSeed;

  boolean changesCoding() {
    return scaling != null || degree != null || bipolar;
  }

  void applyTo(DataSource source, Path folder) {
    source.getFilters().addAll(filters);
    Given.apply(scaling, source::setScaling);
    Given.apply(classWeights, source::setClassWeights);
    Given.apply(degree, source::setDegree);
    source.setBipolar(source.isBipolar() || bipolar);
    source.setAutoassociative(source.isAutoassociative() || autoassociative);
    Given.apply(lags, source::setLags);
    Given.apply(split, source::setSplit);
    Given.apply(ordered ? SplitOrder.ORDERED : order, source::setOrder);
    Given.apply(splitSeed, source::setSplitSeed);
    Given.apply(testFile, file -> source.setTestFile(Given.path(folder, file)));
  }

  /** Needs the table, since columns may be named by position. */
  void applyToColumns(DataSource source, Table table) throws DataException {
    if (!targets.isEmpty()) {
      source.getColumns().stream()
          .filter(use -> use.getRole() == ColumnRole.TARGET)
          .forEach(use -> use.setRole(ColumnRole.AUTO));
    }
    Map<ColumnRole, List<String>> roles =
        Map.of(
            ColumnRole.TARGET,
            targets,
            ColumnRole.IGNORED,
            ignored,
            ColumnRole.INPUT,
            inputs,
            ColumnRole.GROUP,
            group,
            ColumnRole.TIME,
            time);
    Map<String, ColumnRole> named = new HashMap<>();
    for (ColumnRole role : ColumnRole.VALUES) {
      for (String name : expand(table, roles.getOrDefault(role, List.of()))) {
        if (named.getOrDefault(name, role) != role) {
          throw new DataException(
              "The column '" + name + "' cannot be both " + named.get(name) + " and " + role + ".");
        }
        named.put(name, role);
        Designs.use(source, name).setRole(role);
      }
    }
    expand(table, categorical)
        .forEach(name -> Designs.use(source, name).setKind(ColumnKind.CATEGORICAL));
    expand(table, numeric).forEach(name -> Designs.use(source, name).setKind(ColumnKind.NUMERIC));
  }

  private static List<String> expand(Table table, List<String> lists) throws DataException {
    List<String> names = new ArrayList<>();
    for (String list : lists) {
      names.addAll(ColumnNames.expand(table, list));
    }
    return names;
  }
}
