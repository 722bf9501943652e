package org.perceptronstudio.data.internal.formats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.cells.Amount;
import org.perceptronstudio.data.internal.cells.CellKind;
import org.perceptronstudio.data.internal.cells.Numbers;

/** Tells a table's titles, header and units from its data. */
final class HeaderFinder {
  /**
   * Indexes into the rows.
   *
   * @param header -1 if there is none
   */
  record Found(int header, int firstData) {}

  private final Request request;
  private final List<RawRow> rows;
  private final Shape shape;
  private final Set<String> expected = new HashSet<>();

  HeaderFinder(Request request, List<RawRow> rows, Shape shape) {
    this.request = request;
    this.rows = rows;
    this.shape = shape;
    for (String name : request.expectedNames()) {
      expected.add(Names.fold(name));
    }
  }

  Found find() {
    int top = 0;
    while (top < Math.min(rows.size() - 1, Shape.TOP) && isTitle(top)) {
      top++;
    }
    if (!request.settings().header().orElse(isHeader(top))) {
      return new Found(-1, firstHeaderless(top));
    }
    int firstData = top + 1;
    while (firstData < rows.size() - 1 && firstData <= top + 2 && isUnits(rows.get(firstData))) {
      firstData++;
    }
    return new Found(top, firstData);
  }

  /** Without a header, a sparse row that fits the columns is data with missing values. */
  private int firstHeaderless(int top) {
    int first = top;
    while (first > 0
        && rows.get(first - 1).size() == shape.width()
        && shape.misplacedWords(rows.get(first - 1)) == 0) {
      first--;
    }
    return first;
  }

  private boolean isTitle(int index) {
    RawRow row = rows.get(index);
    if (hasExpectedNames(row)) {
      return false;
    }
    RawRow next = rows.get(index + 1);
    if (!shape.isFull(row)) {
      return isSparseTitle(row, next);
    }
    if (isWordy(row) && row.extent() > shape.width() && !isUnits(next)) {
      return index + 2 < rows.size() && shape.values(next) == 0;
    }
    if (index + 2 >= rows.size() || !isWordy(next) || !shape.isFull(next) || hasUnits(next)) {
      return shape.values(row) == 0 && hasExpectedNames(next);
    }
    return yieldsToNext(index);
  }

  /** A short row of numbers is a ragged row, to be reported, unless a header is still to come. */
  private boolean isSparseTitle(RawRow row, RawRow next) {
    return shape.kind(row, row.firstFilled()) == CellKind.WORD
        || isWordy(next)
        || shape.values(row) == 0 && row.size() < shape.width();
  }

  /** Of two rows that could both be the header, whether the lower one is. */
  private boolean yieldsToNext(int index) {
    RawRow row = rows.get(index);
    RawRow next = rows.get(index + 1);
    boolean apart = next.line() > row.line() + 1 && rows.get(index + 2).line() == next.line() + 1;
    boolean above =
        shape.misplacedWords(row) > 0
            && (next.filled() > row.filled()
                || row.extent() > shape.width()
                || row.text(0).endsWith(":"));
    return shape.values(next) == 0 && (apart || above || hasExpectedNames(next));
  }

  private boolean isHeader(int index) {
    RawRow row = rows.get(index);
    if (hasExpectedNames(row) || isWordy(row)) {
      return true;
    }
    if (shape.values(row) > 0) {
      return hasNumbersAsNames(row);
    }
    if (!expected.isEmpty() && (rows.size() == 1 || expected.contains(Names.madeUp(0)))) {
      return false;
    }
    return !recurs(index);
  }

  private boolean hasExpectedNames(RawRow row) {
    if (expected.isEmpty()) {
      return false;
    }
    Set<String> found = new HashSet<>();
    for (String text : row.texts()) {
      found.add(Names.fold(text));
    }
    found.retainAll(expected);
    return 2 * found.size() > Math.min(expected.size(), Math.max(row.filled(), shape.width()));
  }

  private boolean isWordy(RawRow row) {
    int words = shape.misplacedWords(row);
    return words > 0 && words >= shape.values(row);
  }

  /** Among columns of words, a row is data if its words come again below it. */
  private boolean recurs(int index) {
    List<String> first = rows.get(index).texts();
    BitSet recurring = new BitSet();
    for (RawRow row : rows.subList(index + 1, rows.size())) {
      List<String> texts = row.texts();
      // A copy of the whole row may be a repeated header.
      if (first.size() == 1 || !texts.equals(first)) {
        for (int cell = 0; cell < Math.min(first.size(), texts.size()); cell++) {
          recurring.set(
              cell,
              recurring.get(cell)
                  || !first.get(cell).isEmpty()
                      && first.get(cell).equalsIgnoreCase(texts.get(cell)));
        }
      }
    }
    boolean data =
        2 * recurring.cardinality() >= rows.get(index).filled()
            || !shape.isFull(rows.get(index))
            || isAllMissing(rows.get(index));
    request.note(
        data
            ? "the first row was taken as data; if it holds the column names, give --header yes."
            : "the first row was taken as the column names; if it is data, give --header no.");
    return data;
  }

  private boolean isAllMissing(RawRow row) {
    return IntStream.range(0, row.size())
        .allMatch(cell -> shape.kind(row, cell) == CellKind.MISSING);
  }

  /**
   * Years, wavelengths, or the 0, 1, 2 that pandas writes, above rows that do not ascend like them.
   */
  private boolean hasNumbersAsNames(RawRow row) {
    double[] numbers = numbers(row);
    if (numbers.length < 2 || !ascends(numbers) || shape.body().contains(row)) {
      return false;
    }
    int ascending = 0;
    boolean fractions = false;
    for (RawRow other : shape.body()) {
      double[] below = numbers(other);
      ascending += ascends(below) ? 1 : 0;
      fractions |= Arrays.stream(below).anyMatch(number -> number != Math.rint(number));
    }
    boolean years = areYears(numbers) && !areYears(numbers(shape.body().get(0)));
    boolean counted = countsUp(numbers);
    boolean standsOut =
        row.isEmpty(0) || shape.misplacedWords(row) > 0 || fractions && numbers.length > 2;
    boolean names =
        years || counted && standsOut || numbers.length >= 8 && 2 * ascending < shape.body().size();
    if (names) {
      request.note(
          "the numbers in row "
              + row.line()
              + " were taken as column names; if they are data, give --header no.");
    }
    return names;
  }

  private static boolean countsUp(double[] numbers) {
    int first = numbers[0] == 0 ? 0 : 1;
    return IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == first + i);
  }

  private static boolean areYears(double[] numbers) {
    return Arrays.stream(numbers)
        .allMatch(number -> number == Math.rint(number) && number >= 1800 && number <= 2100);
  }

  private static double[] numbers(RawRow row) {
    double[] numbers = new double[row.size()];
    int count = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      numbers[count] = Numbers.plain(row.text(cell).replace(',', '.'));
      count += Double.isNaN(numbers[count]) ? 0 : 1;
    }
    return Arrays.copyOf(numbers, count);
  }

  private static boolean ascends(double[] numbers) {
    for (int i = 1; i < numbers.length; i++) {
      if (numbers[i] <= numbers[i - 1]) {
        return false;
      }
    }
    return true;
  }

  /** Units, types, or a rule of dashes. One odd word in a row of labels is a stray, not a unit. */
  private boolean isUnits(RawRow row) {
    if (shape.values(row) > 0) {
      return false;
    }
    int words = shape.misplacedWords(row);
    return words > 1
        || words > 0 && hasUnits(row)
        || row.size() > 1 && row.texts().stream().allMatch(HeaderFinder::isRule);
  }

  /** Whether most of the row's words are units. */
  private static boolean hasUnits(RawRow row) {
    int lead = 0;
    for (String text : row.texts()) {
      lead += isRule(text) ? 0 : Amount.isUnit(text) ? 1 : -1;
    }
    return lead > 0;
  }

  private static boolean isRule(String text) {
    return text.chars()
        .allMatch(character -> character == '-' || character == '=' || character == ':');
  }
}
