package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.cells.Dates;

/** The rows of a sheet that are not empty. Closing it closes the workbook. */
final class SheetRows implements RowSource {
  /** Quoted text, escapes, colours and conditions, whose letters say nothing about dates. */
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*\\]");

  private static final Pattern DATE_CODES = Pattern.compile("(?i)[ydh]|mm|ss");
  private static final int DAYS_FROM_1900_TO_1970 = 25_569;
  private static final int DAYS_FROM_1904_TO_1970 = 24_107;
  private static final int LAST_DAY = 2_958_465;

  private final Request request;
  private final ReadableWorkbook workbook;
  private final Iterator<Row> rows;
  private final Map<Integer, Boolean> dateFormats = new HashMap<>();
  private int widest;

  SheetRows(Request request, ReadableWorkbook workbook, Sheet sheet) throws IOException {
    this.request = request;
    this.workbook = workbook;
    rows = sheet.openStream().iterator();
  }

  @Override
  public boolean read(RawRow target) throws IOException {
    try {
      while (rows.hasNext()) {
        request.checkInterrupt();
        Row row = rows.next();
        target.begin(row.getRowNum());
        for (Cell cell : row) {
          add(cell, target);
        }
        if (target.length() > 0) {
          // A sheet stores no empty cells at the end of a row.
          widest = Math.max(widest, target.extent());
          while (target.size() < widest) {
            target.add("");
          }
          return true;
        }
      }
      return false;
    } catch (RuntimeException e) {
      throw Workbook.damaged(request, e);
    }
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }

  private void add(@Nullable Cell cell, RawRow target) throws DataException {
    Object value = cell == null ? null : cell.getValue();
    if (cell == null || value == null) {
      if (cell != null && cell.getType() == CellType.FORMULA) {
        request.note(
            "formulas with no saved result count as missing; open and save the workbook to compute them.");
      }
      target.add(
          cell != null && cell.getType() == CellType.ERROR
              ? Objects.toString(cell.getRawValue(), "")
              : "");
    } else if (value instanceof BigDecimal number) {
      addNumber(cell, number.doubleValue(), target);
    } else {
      target.add(value instanceof Boolean truth ? truth ? "TRUE" : "FALSE" : value.toString());
    }
  }

  private void addNumber(Cell cell, double number, RawRow target) throws DataException {
    if (number >= 0 && number <= LAST_DAY && hasDateFormat(cell)) {
      int epoch = workbook.isDate1904() ? DAYS_FROM_1904_TO_1970 : DAYS_FROM_1900_TO_1970;
      String moment = Dates.text((number - epoch) * 86_400);
      // Less than a day is a time of day.
      target.add(
          number >= 1
              ? moment
              : moment.contains(" ") ? moment.substring(moment.indexOf(' ')) : "00:00");
    } else if (Double.isFinite(number)) {
      target.addStoredNumber(Labels.of(number));
    } else {
      target.add(Labels.of(number));
    }
  }

  private boolean hasDateFormat(Cell cell) {
    Integer id = cell.getDataFormatId();
    return id != null
        && dateFormats.computeIfAbsent(
            id, key -> isDateFormat(id, Objects.toString(cell.getDataFormatString(), "")));
  }

  /** Durations, written as [h]:mm, stay numbers. */
  private static boolean isDateFormat(int id, String format) {
    boolean builtIn = id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58;
    return builtIn
        || !format.contains("[h")
            && DATE_CODES.matcher(LITERALS.matcher(format).replaceAll("")).find();
  }
}
