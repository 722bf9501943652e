package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.perceptronstudio.data.Fixtures.read;
import static org.perceptronstudio.data.Fixtures.show;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real files, which are kept outside the project. */
class SharedDataTest {
  private static Path shared(String name) {
    Path folder = Path.of(System.getProperty("project.root", "."), "..", "shared", "data");
    assumeTrue(Files.isDirectory(folder), "There is no " + folder);
    return folder.resolve(name);
  }

  @ParameterizedTest
  @CsvSource({
    "arff/labor.arff,57,17,326",
    "arff/medical.arff,978,1494,0",
    "auto-mpg/auto-mpg.data,398,9,6",
    "fann/robot.train,374,51,0",
    "iris/iris.data,150,5,0",
    "monks/monks-1.train,124,7,0",
    "penguins/penguins.csv,344,8,19",
    "proben1/glass1.dt,214,15,0",
    "snns/letters_with_classes.pat,26,61,0"
  })
  void dataSetsHaveTheirPublishedSizes(String name, int rows, int columns, int missing)
      throws IOException {
    Table table = read(shared(name));
    assertEquals(
        List.of(rows, columns, missing),
        List.of(
            table.rows(),
            table.columns().size(),
            table.columns().stream().mapToInt(Column::missing).sum()));
  }

  @Test
  void decimalCommasGiveTheSameWine() throws IOException {
    String commas = show(read(shared("wine/winequality-red-decimal-comma.csv")));
    assertEquals(
        show(read(shared("wine/winequality-red.csv"))), commas.substring(commas.indexOf(' ') + 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "comma_in_quotes",
        "empty",
        "empty_crlf",
        "escaped_quotes",
        "json",
        "newlines",
        "quotes_and_newlines",
        "simple",
        "simple_crlf",
        "utf8"
      })
  void csvSpectrumCellsComeOutRight(String name) throws IOException {
    List<String> expected =
        Pattern.compile("\"\\w+\": \"((?:\\\\.|[^\"])*)\"")
            .matcher(Files.readString(shared("csv-spectrum/json/" + name + ".json")))
            .results()
            .map(match -> match.group(1).translateEscapes())
            .toList();
    Table table = read(shared("csv-spectrum/csvs/" + name + ".csv"));
    List<String> cells = new ArrayList<>();
    for (int row = 0; row < table.rows(); row++) {
      for (Column column : table.columns()) {
        cells.add(column.as(ColumnType.TEXT).text(row));
      }
    }
    assertEquals(expected, cells);
  }
}
