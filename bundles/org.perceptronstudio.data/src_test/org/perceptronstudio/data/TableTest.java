package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.perceptronstudio.data.Fixtures.assertMentions;
import static org.perceptronstudio.data.Fixtures.assertRefused;
import static org.perceptronstudio.data.Fixtures.read;
import static org.perceptronstudio.data.Fixtures.show;
import static org.perceptronstudio.data.Fixtures.write;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
  @Test
  void joinsFilesByColumnName(@TempDir Path folder) throws IOException {
    Path first = write(folder, "a,b\n1,x\n\n2,y\n");
    Path second = Files.writeString(folder.resolve("more.csv"), "B;A\nX;3,5\n");
    Table table = Table.read(List.of(first, second), ReadOptions.DETECT);
    assertEquals("a:N=1|2|3.5 b:C=x|y|x", show(table));
    assertEquals(
        List.of("data.csv, row 2", "data.csv, row 4", "more.csv, row 2"),
        IntStream.range(0, 3).mapToObj(table::location).toList());
    assertEquals(1, table.rowsOfFile(1));
    assertEquals("b", table.column("2").orElseThrow().name());
    Files.writeString(second, "a,c\n1,2\n");
    assertRefused(
        () -> Table.read(List.of(first, second), ReadOptions.DETECT),
        "more.csv has no column \"b\"");
  }

  @Test
  void typesCanBeOverridden(@TempDir Path folder) throws IOException {
    Column labels = read(folder, "a\n1.0\nodd\n2\n1\n").columns().get(0).as(ColumnType.CATEGORICAL);
    assertEquals(List.of("1", "odd", "2"), labels.labels());
    Column numbers = labels.as(ColumnType.NUMERIC);
    assertEquals("a:N=1||2|1", show(numbers, 4));
    assertMentions(numbers.problem().orElseThrow(), "row 3", "odd");
  }

  @Test
  void rowsStreamWithExpectedNames(@TempDir Path folder) throws IOException {
    try (Rows rows =
        Rows.open(write(folder, "K;x;s\n2,50;oops;NA\n"), ReadOptions.DETECT, List.of("x", "k"))) {
      assertEquals(OptionalInt.of(0), rows.indexOf("k"));
      assertTrue(rows.next());
      assertEquals("2.5", rows.label(0));
      assertRefused(() -> rows.number(1), "data.csv, row 2, column \"x\"", "oops");
      assertEquals("", rows.label(2));
      assertEquals("NA", rows.label(2, Set.of("na")));
      assertFalse(rows.next());
    }
    try (Rows rows =
        Rows.open(write(folder, "hot,no\n"), ReadOptions.DETECT, List.of("sky", "wind"))) {
      assertFalse(rows.hasHeader());
    }
  }

  @Test
  void refusesInputPastTheLimits(@TempDir Path folder) throws IOException {
    assertRefused(() -> read(folder, "1,".repeat(100_001)), "100,000 columns");
    assertRefused(
        () -> read(folder, "a,b\n1," + "x".repeat(3_000_000)), "row 2", "1,000,000 characters");
    Column many =
        read(
                folder,
                IntStream.range(0, 10_001)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining("\n")))
            .columns()
            .get(0);
    assertRefused(() -> many.as(ColumnType.CATEGORICAL), "10,000 categories");
  }

  @Test
  void longFilesKeepTheirOrderAndReportLateFaults(@TempDir Path folder) throws IOException {
    String text =
        IntStream.range(0, 20_000).mapToObj(row -> row + ",1\n").collect(Collectors.joining());
    Column column = read(folder, text).columns().get(0);
    assertArrayEquals(
        IntStream.range(0, 20_000).asDoubleStream().toArray(),
        IntStream.range(0, 20_000).mapToDouble(column::value).toArray());
    assertRefused(() -> read(folder, text + "1\n"), "row 20001");
  }

  @Test
  void stopsWhenInterrupted(@TempDir Path folder) throws IOException {
    Path file = write(folder, "a\n1\n");
    Thread.currentThread().interrupt();
    try {
      assertThrows(InterruptedIOException.class, () -> read(file));
    } finally {
      Thread.interrupted();
    }
  }
}
