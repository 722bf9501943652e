package org.perceptronstudio.data.internal.columns;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.cells.Amount;
import org.perceptronstudio.data.internal.cells.CellKind;
import org.perceptronstudio.data.internal.cells.CellReader;
import org.perceptronstudio.data.internal.cells.Dates;
import org.perceptronstudio.data.internal.cells.MissingValues;

/** Collects the cells of a column, whatever their kinds, and then decides its type. */
final class ColumnBuilder {
  /** Up to this many distinct numbers beside words may be categories, as in 2, 3, 4, more. */
  private static final int FEW_NUMBERS = 20;

  private static final int FEW_WORDS = 5;
  private static final int BYTES_PER_SPELLING = 120;

  private final String name;
  private final Locations locations;
  private final Optional<Schema.Declared> declared;
  private final boolean declaresLabels;
  private final Doubles values = new Doubles();
  private final Vocabulary words = new Vocabulary();
  private final Map<Double, String> spellings = new HashMap<>();
  private final BitSet dateRows = new BitSet();
  private int emptyCells;
  private int wordCells;
  private int noneCells;
  private String doubt = "";

  ColumnBuilder(String name, Locations locations, Optional<Schema.Declared> declared) {
    this.name = name;
    this.locations = locations;
    this.declared = declared;
    List<String> labels = declared.orElse(Schema.Declared.NUMERIC).labels();
    declaresLabels = !labels.isEmpty();
    for (String label : labels) {
      words.indexOf(label);
    }
  }

  void add(CellReader reader, RawRow row, int cell) {
    if (declaresLabels) {
      String label = reader.label(row, cell);
      values.add(label.isEmpty() ? Double.NaN : words.indexOf(label));
      return;
    }
    double number = reader.plainNumber(row, cell);
    if (Double.isNaN(number)) {
      add(reader, reader.read(row, cell));
    } else {
      values.add(number);
    }
  }

  /** Adds the cell that the reader has just read. */
  void add(CellReader reader, CellKind kind) {
    if (kind == CellKind.MISSING) {
      emptyCells++;
      values.add(Double.NaN);
    } else if (kind == CellKind.WORD) {
      if (MissingValues.amongNumbers(reader.text())) {
        noneCells++;
      } else {
        wordCells++;
      }
      values.add(ColumnData.wordCell(words.indexOf(reader.text())));
    } else {
      if (doubt.isEmpty() && !reader.doubt().isEmpty()) {
        doubt = Messages.cell(locations.of(values.size()), name, reader.doubt());
      }
      if (!reader.text().isEmpty() && spellings.size() <= Limits.CATEGORIES) {
        spellings.putIfAbsent(reader.value(), reader.text());
      }
      dateRows.set(values.size(), kind == CellKind.DATE);
      values.add(reader.value());
    }
  }

  /** An estimate of the heap in use. */
  long bytes() {
    return (long) Double.BYTES * values.size()
        + words.bytes()
        + BYTES_PER_SPELLING * spellings.size();
  }

  ColumnData finish(Collection<String> notes) {
    int dates = dateRows.cardinality();
    int numbers = values.size() - emptyCells - wordCells - noneCells - dates;
    ColumnType leading = dates > numbers ? ColumnType.DATE : ColumnType.NUMERIC;
    int fitting = Math.max(dates, numbers);
    int strays = wordCells + Math.min(dates, numbers);
    ColumnData column;
    if (declaresLabels) {
      column =
          new ColumnData(
              name, ColumnType.CATEGORICAL, values, words.labels(), Map.of(), "", locations);
    } else if (declared.isPresent()
        ? declared.get().type() != ColumnType.TEXT
        : holdsValues(fitting, strays)) {
      column = finishValues(declared.isPresent() ? declared.get().type() : leading);
    } else {
      column = Conversions.inferLabels(finishValues(leading));
    }
    if (column.holdsLabels() && !words.merged().isEmpty()) {
      notes.add(
          "In column "
              + Messages.quote(name)
              + ", labels that differ only in case, such as "
              + words.merged()
              + ", count as one.");
    } else if (!column.holdsLabels() && noneCells > 0) {
      List<String> none = column.words().stream().filter(MissingValues::amongNumbers).toList();
      notes.add(
          "In column "
              + Messages.quote(name)
              + ", "
              + Messages.list(none)
              + " was read as a missing value.");
    }
    return column;
  }

  /** The column as numbers or as dates; every other cell becomes a stray word. */
  ColumnData finishValues(ColumnType type) {
    boolean wantsDates = type == ColumnType.DATE;
    int strays = 0;
    int firstStray = -1;
    boolean mixed = wordCells > 0 || wantsDates || !dateRows.isEmpty();
    for (int row = 0; mixed && row < values.size(); row++) {
      double cell = values.get(row);
      if (!Double.isNaN(cell) && dateRows.get(row) != wantsDates) {
        cell =
            ColumnData.wordCell(
                words.indexOf(
                    spellings.getOrDefault(cell, wantsDates ? Labels.of(cell) : Dates.text(cell))));
        values.set(row, cell);
      }
      if (isStray(cell) && strays++ == 0) {
        firstStray = row;
      }
    }
    String problem = strays == 0 ? doubt : strayProblem(wantsDates, firstStray, strays);
    return new ColumnData(name, type, values, words.labels(), spellings, problem, locations);
  }

  private boolean isStray(double cell) {
    int word = ColumnData.wordIndex(cell);
    return word >= 0 && !MissingValues.amongNumbers(words.labels().get(word));
  }

  private String strayProblem(boolean wantsDates, int row, int strays) {
    String word = words.labels().get(ColumnData.wordIndex(values.get(row)));
    String complaint = (wantsDates ? CellKind.DATE : CellKind.NUMBER).complaint(word);
    if (strays > 1) {
      complaint += " The column has " + strays + " such cells.";
    }
    complaint +=
        " Correct it, name it in --missing, or name the column in --categorical or --ignore.";
    if (wantsDates ? Dates.parse(word).isPresent() : Amount.of(word).isPresent()) {
      complaint +=
          wantsDates
              ? " Its day and month are in another order than the rest (--date-order)."
              : " Its decimal mark (--decimal) or unit differs from the rest.";
    } else if (row == 0 && strays == 1) {
      complaint += " If this row holds the column names, give --header yes.";
    }
    return Messages.cell(locations.of(row), name, complaint);
  }

  /** Whether the words are strays among numbers or dates, rather than labels like them. */
  private boolean holdsValues(int fitting, int strays) {
    if (fitting == 0) {
      return words.labels().isEmpty();
    }
    if (strays <= 1 && strays < fitting || strays <= fitting / 20) {
      return true;
    }
    Set<Double> distinct = new HashSet<>();
    for (int row = 0; row < values.size() && distinct.size() <= FEW_NUMBERS; row++) {
      if (!Double.isNaN(values.get(row))) {
        distinct.add(values.get(row));
      }
    }
    boolean measured =
        distinct.size() > FEW_NUMBERS || fitting > strays && distinct.size() > fitting / 2;
    return measured && (words.labels().size() <= FEW_WORDS || strays <= fitting / 4);
  }
}
