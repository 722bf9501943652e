package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.CellText;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Resources;
import org.perceptronstudio.data.internal.RowSource;
import org.perceptronstudio.data.internal.Settings;

/** Opens an xlsx file and chooses its sheet. */
final class Workbook {
  /** How many rows of a sheet are looked at to see whether it holds a table. */
  private static final int GLANCE = 50;

  private Workbook() {}

  static TableSource open(Request request) throws IOException {
    checkArchive(request);
    try {
      ReadableWorkbook workbook =
          new ReadableWorkbook(request.path().toFile(), new ReadingOptions(true, true));
      return Resources.handOver(workbook, () -> open(request, workbook));
    } catch (DataException | InterruptedIOException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw damaged(request, e);
    }
  }

  /** The library reports a damaged file by many kinds of exception. */
  static DataException damaged(Request request, Exception cause) {
    return new DataException(
        request.name() + " is damaged, or is not an xlsx workbook. Save it again as .xlsx or CSV.",
        cause);
  }

  /** Unpacks everything once, as the sizes that an archive states may be false. */
  private static void checkArchive(Request request) throws IOException {
    long packed = Files.size(request.path());
    long unpacked = 0;
    byte[] buffer = new byte[1 << 16];
    try (ZipFile zip = new ZipFile(request.path().toFile(), StandardCharsets.ISO_8859_1)) {
      if (zip.getEntry("[Content_Types].xml") == null) {
        throw request.error(
            "is a zip archive, but not an xlsx workbook. Unpack it, or save it as .xlsx or CSV.");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream part = zip.getInputStream(entry)) {
          for (int count = part.read(buffer); count >= 0; count = part.read(buffer)) {
            unpacked += count;
            Limits.checkUnpacked(request.name(), packed, unpacked);
            request.checkInterrupt();
          }
        }
      }
    }
  }

  private static TableSource open(Request request, ReadableWorkbook workbook) throws IOException {
    List<Sheet> sheets = workbook.getSheets().toList();
    List<String> names = sheets.stream().map(sheet -> CellText.clean(sheet.getName())).toList();
    String wanted = request.settings().sheet();
    int index =
        wanted.isEmpty()
            ? firstWithTable(request, workbook, sheets)
            : new Names(names).indexOfNameOrPosition(wanted).orElse(-1);
    if (index < 0) {
      throw request.error(
          "has no sheet "
              + Messages.quote(wanted)
              + ". Give --sheet one of "
              + Messages.list(names)
              + ".");
    }
    if (wanted.isEmpty() && sheets.size() > 1) {
      request.note(
          "read the sheet "
              + Messages.quote(names.get(index))
              + " of "
              + Messages.list(names)
              + "; --sheet chooses another.");
    }
    return new Grid(
        request, new SheetRows(request, workbook, sheets.get(index)), Settings.UNKNOWN, names);
  }

  /**
   * The first visible sheet with rows of several cells, so not a cover; else the first with
   * anything.
   */
  private static int firstWithTable(Request request, ReadableWorkbook workbook, List<Sheet> sheets)
      throws IOException {
    int firstFilled = -1;
    for (int index = 0; index < sheets.size() && sheets.size() > 1; index++) {
      Sheet sheet = sheets.get(index);
      if (sheet.getVisibility() == SheetVisibility.HIDDEN
          || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN) {
        continue;
      }
      int[] cells = glance(request, new SheetRows(request, workbook, sheet));
      if (Arrays.stream(cells).filter(filled -> filled > 1).count() > 1) {
        return index;
      }
      firstFilled = firstFilled < 0 && cells.length > 0 ? index : firstFilled;
    }
    return Math.max(firstFilled, 0);
  }

  /** The number of filled cells in each of the first rows. Leaves the workbook open. */
  private static int[] glance(Request request, RowSource rows) throws IOException {
    RawRow row = new RawRow(request.name());
    int[] cells = new int[GLANCE];
    int seen = 0;
    while (seen < GLANCE && rows.read(row)) {
      cells[seen++] = row.filled();
    }
    return Arrays.copyOf(cells, seen);
  }
}
