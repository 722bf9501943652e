package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.function.Executable;

/** Writes files for tests, and shows tables as text. */
final class Fixtures {
  private Fixtures() {}

  static Path write(Path folder, String text) throws IOException {
    return Files.writeString(folder.resolve("data.csv"), text);
  }

  static Table read(Path file) throws IOException {
    return Table.read(List.of(file), ReadOptions.DETECT);
  }

  static Table read(Path folder, String text, String... settings) throws IOException {
    return Table.read(List.of(write(folder, text)), options(settings));
  }

  /** Options from settings such as "header=no". */
  static ReadOptions options(String... settings) {
    UnaryOperator<String> setting =
        name ->
            Stream.of(settings)
                .filter(text -> text.startsWith(name + "="))
                .map(text -> text.substring(name.length() + 1))
                .findFirst()
                .orElse("");
    String missing = setting.apply("missing");
    return new ReadOptions(
        setting.apply("sheet"),
        setting.apply("separator"),
        setting.apply("decimal"),
        setting.apply("header"),
        setting.apply("dateOrder"),
        setting.apply("encoding"),
        missing.isEmpty() ? List.of() : List.of(missing));
  }

  /** As "a:N=1|2 b:C=x|y": each column's name, the initial of its type, and its cells. */
  static String show(Table table) {
    return table.columns().stream()
        .map(column -> show(column, table.rows()))
        .collect(Collectors.joining(" "));
  }

  static String show(Column column, int rows) {
    IntFunction<String> cell =
        row ->
            column.type() == ColumnType.NUMERIC && !column.isMissing(row)
                ? Labels.of(column.value(row))
                : column.text(row);
    return column.name()
        + ":"
        + column.type().name().charAt(0)
        + "="
        + IntStream.range(0, rows).mapToObj(cell).collect(Collectors.joining("|"));
  }

  static void assertMentions(String message, String... parts) {
    for (String part : parts) {
      assertTrue(message.contains(part), () -> "No '" + part + "' in: " + message);
    }
  }

  static void assertRefused(Executable reading, String... parts) {
    assertMentions(assertThrows(DataException.class, reading).getMessage(), parts);
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
