package org.perceptronstudio.data.internal.cells;

import java.util.Optional;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.Settings;

/**
 * Works out decimal marks and date orders from cells that can be read in only one way. A column
 * follows its own cells, or the rest of the file if they prove nothing.
 */
public final class Survey {
  /** The lead at which a column needs no more looking at. */
  private static final int CONVINCING = 10;

  /** Cells that prove one choice count up, and those that prove the other count down. */
  private static final class Votes {
    int point;
    int dayFirst;
    boolean markInDoubt;
    boolean orderInDoubt;
    boolean hasPlus;
    String takenAsThousands = "";
  }

  private final Request request;
  private final Schema schema;
  private final Votes[] columns;
  private final Votes file = new Votes();

  public Survey(Request request, Schema schema) {
    this.request = request;
    this.schema = schema;
    columns = new Votes[schema.width()];
    for (int column = 0; column < columns.length; column++) {
      columns[column] = new Votes();
    }
  }

  /**
   * Whether 1.234 or 1,234 may be read with a decimal point unasked. Semicolons are the separator
   * of countries with a decimal comma, and commas that of countries without.
   */
  static boolean pointIsCustomary(String number, char separator) {
    return separator == ',' || separator != ';' && number.indexOf(',') < 0;
  }

  public void add(RawRow row) {
    for (int column = 0; column < columns.length; column++) {
      add(row, column);
    }
  }

  /** Looks only at what could settle the doubt. */
  public void addDoubtful(RawRow row) {
    for (int column = 0; column < columns.length; column++) {
      if (markIsInDoubt() || columns[column].orderInDoubt) {
        add(row, column);
      }
    }
  }

  /** Whether there are ambiguous cells, and nothing yet that settles them. */
  public boolean isInDoubt() {
    return markIsInDoubt()
        || file.orderInDoubt && file.dayFirst == 0 && request.settings().dayFirst().isEmpty();
  }

  public CellReader[] readers() {
    CellReader[] readers = new CellReader[columns.length];
    for (int column = 0; column < columns.length; column++) {
      Votes votes = columns[column];
      char mark = mark(votes);
      if (mark == Settings.UNKNOWN && !votes.takenAsThousands.isEmpty()) {
        request.note(
            "the comma in "
                + Messages.quote(votes.takenAsThousands)
                + " was read as a thousands separator; if it is not, give --decimal comma.");
      }
      boolean declaresLabels =
          !schema.declaredFor(column).orElse(Schema.Declared.NUMERIC).labels().isEmpty();
      readers[column] =
          new CellReader(
              request.settings().missing(),
              new CellReader.Habits(
                  mark, dayFirst(votes), declaresLabels, votes.hasPlus, schema.separator()));
    }
    return readers;
  }

  private boolean markIsInDoubt() {
    return file.markInDoubt
        && file.point == 0
        && request.settings().decimalMark() == Settings.UNKNOWN;
  }

  private char mark(Votes votes) {
    char given = request.settings().decimalMark();
    int point = votes.point != 0 ? votes.point : file.point;
    return given != Settings.UNKNOWN || point == 0 ? given : point > 0 ? '.' : ',';
  }

  private Optional<Boolean> dayFirst(Votes votes) {
    Optional<Boolean> given = request.settings().dayFirst();
    int dayFirst = votes.dayFirst != 0 ? votes.dayFirst : file.dayFirst;
    return given.isPresent() || dayFirst == 0 ? given : Optional.of(dayFirst > 0);
  }

  private void add(RawRow row, int column) {
    Votes votes = columns[column];
    boolean convinced =
        Math.abs(votes.point) >= CONVINCING || Math.abs(votes.dayFirst) >= CONVINCING;
    if (convinced
        || row.isStoredNumber(column)
        || !Double.isNaN(
            Numbers.plain(row.chars(), row.start(column), row.end(column), Settings.UNKNOWN))) {
      return;
    }
    String text = row.text(column);
    votes.hasPlus |= MissingValues.makesDashALabel(text);
    Optional<Amount> amount = Amount.of(text);
    if (amount.isPresent()) {
      addNumber(votes, amount.get(), text);
      return;
    }
    Optional<Dates.Readings> date = Dates.parse(text);
    if (date.isPresent()) {
      addDate(votes, date.get());
    }
  }

  private void addNumber(Votes votes, Amount amount, String text) {
    char proven = amount.provenMark();
    if (proven != Settings.UNKNOWN) {
      int vote = proven == '.' ? 1 : -1;
      votes.point += vote;
      // 192.168.100.200 must not give the whole file a decimal comma.
      file.point += text.indexOf(proven) >= 0 ? vote : 0;
    } else if (amount.isAmbiguous()) {
      if (!pointIsCustomary(text, schema.separator())) {
        file.markInDoubt = true;
      } else if (text.indexOf(',') >= 0 && votes.takenAsThousands.isEmpty()) {
        votes.takenAsThousands = text;
      }
    }
  }

  private void addDate(Votes votes, Dates.Readings date) {
    if (date.provesOrder()) {
      int vote = Double.isNaN(date.monthFirst()) ? 1 : -1;
      votes.dayFirst += vote;
      file.dayFirst += vote;
    } else if (date.isAmbiguous()) {
      votes.orderInDoubt = true;
      file.orderInDoubt = true;
    }
  }
}
