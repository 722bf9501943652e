package org.perceptronstudio.data.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.prepare.SplitRule.Order;

/** Deals rows out to training, validation and test. A shuffled split trains on every class. */
public final class Splitter {
  /** With fewer rows than this, all of them train unless a split is asked for. */
  private static final int SMALL = 30;

  private static final byte TRAIN = 0;
  private static final byte VALIDATION = 1;
  private static final byte TEST = 2;
  private static final byte UNUSED = 3;

  private final Selection selection;
  private final SplitRule rule;
  private final boolean hasTestFile;

  /** The parts that were meant to get rows. */
  private final BitSet intended = new BitSet();

  private final List<Column> classColumns;

  /** The rows to deal out: all but those of a test file. */
  private final int[] pool;

  /** The part of each of the table's rows. */
  private final byte[] parts;

  private Splitter(Selection selection, SplitRule rule) {
    this.selection = selection;
    this.rule = rule;
    classColumns =
        selection.targets().stream()
            .filter(target -> target.type() == ColumnType.CATEGORICAL)
            .toList();
    parts = new byte[selection.table().rows()];
    int firstTestRow = selection.firstTestFileRow();
    hasTestFile = firstTestRow < parts.length;
    Arrays.fill(parts, firstTestRow, parts.length, TEST);
    pool = Arrays.stream(selection.rows()).filter(row -> row < firstTestRow).toArray();
  }

  public static Split split(Selection selection, SplitRule rule) throws DataException {
    Splitter splitter = new Splitter(selection, rule);
    splitter.assign();
    if (rule.fold().count() > 0) {
      splitter.holdOutFold();
    }
    int[] train = splitter.rowsOf(TRAIN);
    int[] validation = splitter.rowsOf(VALIDATION);
    int[] test = splitter.rowsOf(TEST);
    List<String> notes = new ArrayList<>();
    notes.addAll(splitter.inspect("validation", VALIDATION, validation, train));
    notes.addAll(splitter.inspect("test", TEST, test, train));
    Split split = new Split(train, validation, test, notes);
    if (split.train().length == 0) {
      throw new DataException(
          "The split leaves no rows of " + selection.table().name() + " to train on.");
    }
    return split;
  }

  /** What makes a held-out part's score mean less than it seems to. */
  private List<String> inspect(String name, byte part, int[] rows, int[] train) {
    if (rows.length == 0) {
      return intended.get(part)
          ? List.of(
              "There are no " + name + " rows: the filters, groups or classes leave none to spare.")
          : List.of();
    }
    List<String> notes = new ArrayList<>();
    for (Column column : classColumns) {
      BitSet held = classesOf(column, rows);
      if (held.cardinality() == 1 && rows.length > 1 && classColumns.size() == 1) {
        notes.add(
            "All "
                + name
                + " rows are of the class '"
                + column.text(rows[0])
                + "', so their score says little.");
      }
      held.andNot(classesOf(column, train));
      if (!held.isEmpty()) {
        notes.add(
            "The "
                + name
                + " rows of "
                + ColumnNames.list(held.stream().mapToObj(column.labels()::get).toList())
                + " count as wrong: no training row has that '"
                + column.name()
                + "'.");
      }
    }
    return notes;
  }

  private static BitSet classesOf(Column column, int[] rows) {
    BitSet classes = new BitSet();
    Arrays.stream(rows).forEach(row -> classes.set((int) column.value(row)));
    return classes;
  }

  private int[] rowsOf(byte part) {
    return Arrays.stream(selection.rows()).filter(row -> parts[row] == part).toArray();
  }

  private void assign() throws DataException {
    List<Integer> own = selection.table().declaredSplit();
    boolean unspecified =
        rule.shares().isBlank() && rule.order() == Order.AUTO && selection.group().isEmpty();
    if (unspecified && !own.isEmpty() && !hasTestFile) {
      Arrays.fill(parts, own.get(0), parts.length, VALIDATION);
      Arrays.fill(parts, own.get(0) + own.get(1), parts.length, TEST);
      return;
    }
    double[] shares = shares();
    intended.set(VALIDATION, shares[VALIDATION] > 0);
    intended.set(TEST, shares[TEST] > 0 || hasTestFile);
    boolean ordered = isOrdered();
    if (selection.group().isPresent()) {
      dealGroups(selection.group().get(), shares, ordered);
    } else {
      dealRows(queue(), shares, ordered);
    }
  }

  private boolean isOrdered() {
    return rule.order() == Order.ORDERED
        || rule.order() == Order.AUTO && selection.lags() > 0 && selection.group().isEmpty();
  }

  /** The rows in the order in which they are dealt out. */
  private int[] queue() {
    if (isOrdered()) {
      return pool;
    }
    return rule.order() == Order.RANDOM || classColumns.isEmpty()
        ? shuffled()
        : interleaved(shuffled());
  }

  /**
   * How many folds a text asks for: a number, {@code all} for one per row or group, or nothing.
   * They share the training and validation rows of a split.
   */
  public static int folds(String text, Selection selection, Split split) throws DataException {
    if (text.isEmpty()) {
      return 0;
    }
    IntStream rows =
        IntStream.concat(Arrays.stream(split.train()), Arrays.stream(split.validation()));
    Optional<Column> group = selection.group();
    long most =
        group.isPresent() ? rows.mapToDouble(group.get()::value).distinct().count() : rows.count();
    long folds = text.equals("all") ? most : text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    if (folds < 2 || folds > most) {
      throw new DataException(
          "The folds must be 'all' or a number from 2 to " + most + ", not '" + text + "'.");
    }
    return (int) folds;
  }

  /** Cuts the queue of rows, or of groups, into equal stretches, and tests on one of them. */
  private void holdOutFold() {
    int[] rows = Arrays.stream(queue()).filter(row -> parts[row] != TEST).toArray();
    for (int row = 0; row < parts.length; row++) {
      parts[row] = parts[row] == TEST ? UNUSED : parts[row];
    }
    Optional<Column> group = selection.group();
    Map<Double, Integer> groups = new HashMap<>();
    int[] places = new int[rows.length];
    Arrays.setAll(
        places,
        i ->
            group.isPresent()
                ? groups.computeIfAbsent(group.get().value(rows[i]), key -> groups.size())
                : i);
    int count = group.isPresent() ? groups.size() : rows.length;
    for (int i = 0; i < rows.length; i++) {
      if ((long) places[i] * rule.fold().count() / count == rule.fold().index()) {
        parts[rows[i]] = TEST;
      }
    }
  }

  /** The three shares as fractions. */
  private double[] shares() throws DataException {
    String standard = pool.length < SMALL ? "100/0/0" : hasTestFile ? "85/15/0" : "70/15/15";
    String text = rule.shares().isBlank() ? standard : rule.shares().replace(" ", "");
    double[] shares = new double[3];
    if (text.matches("\\d*\\.?\\d+(/\\d*\\.?\\d+){2}")) {
      shares = Arrays.stream(text.split("/")).mapToDouble(Double::parseDouble).toArray();
    }
    double sum = shares[TRAIN] + shares[VALIDATION] + shares[TEST];
    if (shares[TRAIN] == 0 || Math.abs(sum - 100) > 1 && Math.abs(sum - 1) > 0.011) {
      throw new DataException(
          "The split '"
              + rule.shares()
              + "' must be training, validation and test shares that add up to 100, such as 70/15/15.");
    }
    if (hasTestFile) {
      sum -= shares[TEST];
      shares[TEST] = 0;
    }
    return new double[] {shares[TRAIN] / sum, shares[VALIDATION] / sum, shares[TEST] / sum};
  }

  private int[] shuffled() {
    RandomGenerator random = new SplittableRandom(rule.seed());
    int[] order = new int[pool.length];
    for (int i = 0; i < pool.length; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = pool[i];
    }
    return order;
  }

  /** Spreads each class evenly over the queue, so that any stretch of it is stratified. */
  private int[] interleaved(int[] queue) {
    Map<Long, Integer> numbers = new HashMap<>();
    int[] strata = new int[queue.length];
    int[] sizes = new int[queue.length];
    for (int i = 0; i < queue.length; i++) {
      long classes = 0;
      for (Column column : classColumns) {
        classes = classes * 1_000_003 + (long) column.value(queue[i]);
      }
      strata[i] = numbers.computeIfAbsent(classes, key -> numbers.size());
      sizes[strata[i]]++;
    }
    double[] places = new SplittableRandom(~rule.seed()).doubles(numbers.size()).toArray();
    long[] keys = new long[queue.length];
    for (int i = 0; i < queue.length; i++) {
      double position = places[strata[i]]++ / sizes[strata[i]];
      keys[i] = (long) (position * Integer.MAX_VALUE) << Integer.SIZE | queue[i];
    }
    return Arrays.stream(keys).sorted().mapToInt(key -> (int) key).toArray();
  }

  /** The first row of each class in a queue. */
  private BitSet pioneers(int[] queue) {
    BitSet pioneers = new BitSet();
    for (Column column : classColumns) {
      boolean[] seen = new boolean[column.labels().size()];
      for (int row : queue) {
        int label = (int) column.value(row);
        if (!seen[label]) {
          seen[label] = true;
          pioneers.set(row);
        }
      }
    }
    return pioneers;
  }

  private void dealRows(int[] queue, double[] shares, boolean ordered) {
    BitSet reserved = ordered ? new BitSet() : pioneers(queue);
    reserved.set(queue.length == 0 ? 0 : queue[0]);
    int next = queue.length - 1;
    for (byte part : new byte[] {TEST, VALIDATION}) {
      for (long wanted = quota(shares[part]); wanted > 0 && next >= 0; next--) {
        if (!reserved.get(queue[next])) {
          parts[queue[next]] = part;
          wanted--;
        }
      }
    }
  }

  private long quota(double share) {
    return share == 0 ? 0 : Math.max(1, Math.round(share * pool.length));
  }

  private void dealGroups(Column column, double[] shares, boolean ordered) {
    Map<Double, List<Integer>> byValue = new LinkedHashMap<>();
    for (int row : pool) {
      byValue.computeIfAbsent(column.value(row), key -> new ArrayList<>()).add(row);
    }
    List<List<Integer>> groups = new ArrayList<>(byValue.values());
    if (!ordered) {
      Collections.shuffle(groups, new SplittableRandom(rule.seed()));
    }
    int[] grouped = groups.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
    BitSet reserved = ordered ? new BitSet() : pioneers(grouped);
    int next = groups.size() - 1;
    for (byte part : new byte[] {TEST, VALIDATION}) {
      long quota = quota(shares[part]);
      // A further group is taken only if that brings the part nearer to its share.
      for (long wanted = quota; wanted > 0 && next > 0; next--) {
        List<Integer> group = groups.get(next);
        if (wanted < quota && 2 * wanted < group.size()) {
          break;
        }
        if (group.stream().noneMatch(reserved::get)) {
          group.forEach(row -> parts[row] = part);
          wanted -= group.size();
        }
      }
    }
  }
}
