package org.perceptronstudio.data.samples;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Labels;

/** A small table made on the spot. Its last column is the target. */
public record SampleTable(List<String> header, List<List<String>> rows) {
  /** The truth table with these outputs, such as 0110 for XOR. */
  public static SampleTable truthTable(String outputs) throws DataException {
    if (!outputs.matches("[01]{2,}") || Integer.bitCount(outputs.length()) != 1) {
      throw new DataException(
          "A truth table has 2, 4, 8, 16... outputs, each 0 or 1: XOR is 0110.");
    }
    return truthTable(
        Integer.numberOfTrailingZeros(outputs.length()), row -> outputs.charAt(row) == '1');
  }

  /** All rows of so many bits, counting up, each with the output for its number. */
  static SampleTable truthTable(int bits, IntPredicate output) {
    List<String> header = new ArrayList<>();
    IntStream.rangeClosed(1, bits).forEach(bit -> header.add("x" + bit));
    header.add("y");
    List<List<String>> rows = new ArrayList<>();
    for (int number = 0; number < 1 << bits; number++) {
      List<String> row = new ArrayList<>();
      for (int bit = bits - 1; bit >= 0; bit--) {
        row.add(String.valueOf(number >> bit & 1));
      }
      row.add(output.test(number) ? "1" : "0");
      rows.add(row);
    }
    return new SampleTable(header, rows);
  }

  /** Points on a plane, each made by {@link #point}. */
  public static SampleTable plane(List<List<String>> points) {
    return new SampleTable(List.of("x", "y", "class"), List.copyOf(points));
  }

  public static List<String> point(double x, double y, String label) {
    return List.of(text(x), text(y), label);
  }

  static String text(double number) {
    return Labels.of(Math.rint(number * 1e5) / 1e5 + 0.0);
  }

  public String toCsv() throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(header);
      rows.forEach(csv::writeRecord);
    }
    return text.toString();
  }
}
