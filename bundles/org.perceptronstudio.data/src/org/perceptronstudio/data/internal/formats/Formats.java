package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Resources;

/** Recognises a file's format by its content; the name says too little. */
public final class Formats {
  private static final int SIGNATURE_LENGTH = 4;

  private Formats() {}

  public static TableSource open(Request request) throws IOException {
    if (Files.isDirectory(request.path())) {
      throw request.error("is a folder, not a data file.");
    }
    PushbackInputStream bytes =
        new PushbackInputStream(Files.newInputStream(request.path()), SIGNATURE_LENGTH);
    return Resources.handOver(bytes, () -> open(request, bytes));
  }

  private static TableSource open(Request request, PushbackInputStream bytes) throws IOException {
    byte[] start = bytes.readNBytes(SIGNATURE_LENGTH);
    bytes.unread(start);
    String signature = new String(start, StandardCharsets.ISO_8859_1);
    if (signature.equals("PK\3\4")) {
      bytes.close();
      return Workbook.open(request);
    }
    if (signature.equals("\u00d0\u00cf\u0011\u00e0")) {
      throw request.error(
          "is an old Excel file (.xls), or has a password. Save it as .xlsx or CSV, without one.");
    }
    InputStream unpacked =
        signature.startsWith("\u001f\u008b") ? new Gunzip(request, bytes) : bytes;
    return openText(request, new Text(new Decoder(request, unpacked)));
  }

  private static TableSource openText(Request request, Text text) throws IOException {
    String head = text.head();
    if (head.isBlank()) {
      throw request.error("is empty.");
    }
    refuseOtherContent(request, head);
    if (Arff.recognises(head)) {
      return new Arff(request, text);
    }
    Optional<TableSource> patterns = PatternFormats.open(request, text);
    if (patterns.isPresent()) {
      return patterns.get();
    }
    char separator = Separators.of(request, text);
    return new Grid(request, Delimited.cells(request, text, separator), separator, List.of());
  }

  private static void refuseOtherContent(Request request, String head) throws DataException {
    int looked = Math.min(head.length(), 2000);
    int controls = 0;
    for (int i = 0; i < looked; i++) {
      controls += head.charAt(i) < ' ' && !Character.isWhitespace(head.charAt(i)) ? 1 : 0;
    }
    if (controls > 2 + looked / 20) {
      throw request.error(
          "is not text, nor an xlsx workbook. If it is UTF-16 text, give --encoding UTF-16LE or UTF-16BE.");
    }
    String start = head.substring(0, looked).stripLeading().toLowerCase(Locale.ROOT);
    boolean markup =
        start.startsWith("<?xml") || start.startsWith("<!doctype") || start.startsWith("<html");
    if (markup || Pattern.compile("(\\[\\s*)?\\{\\s*\"|%pdf-").matcher(start).lookingAt()) {
      throw request.error(
          "holds HTML, XML, JSON or PDF, not a table. Save the data as CSV or xlsx.");
    }
  }
}
