package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.perceptronstudio.data.Fixtures.read;
import static org.perceptronstudio.data.Fixtures.show;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingPropertiesTest {
  @Test
  void aTableReadsTheSameHoweverItIsSaved(@TempDir Path folder) throws IOException {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      List<List<String>> rows = randomTable(random);
      String clean =
          show(
              read(
                  folder,
                  rows.stream()
                      .map(row -> String.join(",", row))
                      .collect(Collectors.joining("\n"))));
      String text = saved(rows, random);
      boolean marked = random.nextBoolean();
      byte[] bytes =
          (marked ? "\uFEFF" + text : text)
              .getBytes(
                  marked
                      ? pick(random, "UTF-8", "UTF-16LE", "UTF-16BE")
                      : pick(random, "UTF-8", "windows-1252"));
      Path file =
          Files.write(folder.resolve("saved"), random.nextBoolean() ? Fixtures.gzip(bytes) : bytes);
      assertEquals(clean, assertDoesNotThrow(() -> show(read(file)), text), text);
    }
  }

  @Test
  void damagedFilesGiveATableOrAMessage(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    byte[] inserted = "\n\r\t ,;\"'#%{}@-.0159e/".getBytes(StandardCharsets.UTF_8);
    for (int round = 0; round < 3000; round++) {
      String text =
          pick(
              random,
              FormatsTest.ARFF,
              FormatsTest.FANN,
              FormatsTest.SNNS,
              FormatsTest.PROBEN,
              "a\n1\n",
              saved(randomTable(random), random));
      byte[] bytes =
          round % 20 == 0 ? FormatsTest.workbook() : text.getBytes(StandardCharsets.UTF_8);
      bytes = round % 20 == 1 ? Fixtures.gzip(bytes) : bytes;
      for (int changes = random.nextInt(6); changes >= 0; changes--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextInt(8) == 0
                ? (byte) random.nextInt()
                : inserted[random.nextInt(inserted.length)];
      }
      Path file =
          Files.write(
              folder.resolve("damaged"),
              Arrays.copyOf(
                  bytes, random.nextInt(4) == 0 ? random.nextInt(bytes.length) : bytes.length));
      String outcome = assertDoesNotThrow(() -> outcome(file), "round " + round);
      assertTrue(outcome.startsWith("damaged"), outcome);
    }
  }

  private static String outcome(Path file) throws IOException {
    try {
      Table table = read(file);
      return table.name() + show(table);
    } catch (DataException e) {
      return e.getMessage();
    }
  }

  private static List<List<String>> randomTable(Random random) {
    int[] kinds = random.ints(2 + random.nextInt(4), 0, 4).toArray();
    kinds[random.nextInt(kinds.length)] = 0;
    List<List<String>> rows = new ArrayList<>();
    rows.add(IntStream.range(0, kinds.length).mapToObj(column -> "name" + column).toList());
    for (int row = 4 + random.nextInt(20); row > 0; row--) {
      rows.add(Arrays.stream(kinds).mapToObj(kind -> randomCell(kind, random)).toList());
    }
    return rows;
  }

  private static String randomCell(int kind, Random random) {
    return switch (kind) {
      case 0 -> Labels.of(random.nextInt(-99_999, 99_999) / 100.0);
      case 1 -> random.nextInt(6) == 0 ? "NA" : Integer.toString(random.nextInt(50));
      case 2 -> pick(random, "red", "caf\u00e9", "sky blue");
      default -> LocalDate.ofEpochDay(random.nextInt(20_000)).toString();
    };
  }

  private static String saved(List<List<String>> rows, Random random) {
    String separator = pick(random, ",", ", ", ";", "\t", "|", "   ");
    boolean quoteAll = random.nextBoolean();
    String mark = separator.contains(",") && !quoteAll ? "." : pick(random, ".", ",");
    String end = pick(random, "", separator) + pick(random, "\n", "\r\n", "\r");
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      lines.add(
          row.stream()
              .map(cell -> cell.replace(".", mark))
              .map(cell -> quoteAll || cell.contains(" ") ? '"' + cell + '"' : cell)
              .collect(Collectors.joining(separator)));
    }
    lines.add(3, pick(random, "", "# checked", lines.get(0)));
    return pick(random, "", "Survey\n\n", "# made by hand\n") + String.join(end, lines) + end;
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
