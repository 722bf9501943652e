package org.perceptronstudio.data.encoding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.data.prepare.Recipe;
import org.perceptronstudio.data.prepare.Role;
import org.perceptronstudio.data.prepare.Selection;

class EncodingTest {
  private static final String PLANTS =
      """
      id,height,soil,lab,sown,yield
      1,1,clay,7,2024-01-01,10
      2,3,sand,7,2024-01-02,30
      3,NA,Clay,7,2024-01-03,20
      4,9,,7,2024-01-04,
      5,100,peat,8,2024-01-05,900
      """;

  @TempDir Path folder;

  private Path file(String csv) throws IOException {
    return Files.writeString(folder.resolve("t.csv"), csv);
  }

  private Selection select(String csv, int lags, List<String> filters, String... targets)
      throws IOException {
    Map<String, Role> roles = new LinkedHashMap<>();
    Arrays.stream(targets).forEach(target -> roles.put(target, Role.TARGET));
    return new Selection(
        Table.read(List.of(file(csv)), ReadOptions.DETECT),
        new Recipe(roles, Map.of(), filters, lags, false),
        0);
  }

  private static Encoding fit(Selection selection, Scaling scaling, int degree, int... rows)
      throws DataException {
    return new Fitter(selection, rows, scaling).encoding(Fitter.Outputs.ANY, degree, List.of());
  }

  @Test
  void isFittedOnTheTrainingRowsAloneAndReportsWhatItLeavesOut() throws IOException {
    Selection selection = select(PLANTS, 0, List.of(), "yield");
    assertArrayEquals(new int[] {0, 1, 2, 4}, selection.rows());
    assertEquals(List.of("Left out 1 row with no target."), selection.notes());
    int[] train = {0, 1, 2};
    assertEquals(
        Map.of("id", "a row id", "sown", "a date", "lab", "constant"),
        new Fitter(selection, train, Scaling.STANDARD).leftOut());
    Encoding encoding = fit(selection, Scaling.STANDARD, 1, train);
    assertEquals(
        List.of("height", "height missing", "soil = clay", "soil = sand"), encoding.inputNames());
    EncodedRows rows = EncodedRows.of(encoding, selection, selection.rows());
    assertArrayEquals(
        new double[] {-1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1, 0, 98, 0, 0, 0}, rows.inputs(), 1e-14);
    assertEquals(-Math.sqrt(1.5), rows.targets()[0], 1e-14);
    assertEquals(900, encoding.answers(rows.targets(), 3)[0], 1e-10);
  }

  @Test
  void minMaxScalingAndProducts() throws IOException {
    Selection selection = select("a,b,y\n0,5,1\n4,6,2\n3,9,4\n", 0, List.of(), "y");
    Encoding encoding = fit(selection, Scaling.MINMAX, 2, 0, 1, 2);
    assertEquals(List.of("a", "b", "a × a", "a × b", "b × b"), encoding.inputNames());
    assertArrayEquals(
        new double[] {1, -0.5, 1, -0.5, 0.25},
        EncodedRows.of(encoding, selection, new int[] {1}).inputs());
    assertEquals(2 + 3 + 4 + 5, fit(selection, Scaling.NONE, 4, 0, 1, 2).inputUnits());
  }

  @Test
  void theOnlyInputIsNeverTakenForAnId() throws IOException {
    String curve =
        IntStream.rangeClosed(1, 40)
            .mapToObj(x -> x + "," + x * x + "\n")
            .collect(Collectors.joining("", "x,y\n", ""));
    assertEquals("x", select(curve, 0, List.of(), "y").inputs().get(0).name());
  }

  @ParameterizedTest
  @CsvSource({"height>=3,1 4", "soil=CLAY,0 2", "soil!=clay,1 4", "sown<2024-01-03,0 1"})
  void filtersRows(String filter, String kept) throws IOException {
    int[] expected = Arrays.stream(kept.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertArrayEquals(expected, select(PLANTS, 0, List.of(filter), "yield").rows());
  }

  @ParameterizedTest
  @CsvSource({
    "height,needs a column",
    "depth>1,no column 'depth'",
    "soil=loam,one of",
    "soil<clay,orders labels",
    "height>tall,a number"
  })
  void explainsABadFilter(String filter, String message) {
    String refusal =
        assertThrows(DataException.class, () -> select(PLANTS, 0, List.of(filter), "yield"))
            .getMessage();
    assertTrue(refusal.contains(message), refusal);
  }

  @Test
  void windowsCrossNoGapAndStreamAsTheyTrain() throws IOException {
    String series =
        """
        day,load
        2024-03-01,1
        2024-03-02,2
        2024-03-03,3.5
        2024-03-09,4
        2024-03-10,5
        2024-03-11,6.5
        2024-03-12,
        2024-03-13,8
        2024-03-14,9
        2024-03-15,10.5
        """;
    Selection selection = select(series, 2, List.of(), "load");
    assertArrayEquals(new int[] {2, 5, 9}, selection.rows());
    Encoding encoding = fit(selection, Scaling.NONE, 1, selection.rows());
    assertArrayEquals(
        new double[] {2, 1, 5, 4, 9, 8},
        EncodedRows.of(encoding, selection, selection.rows()).inputs());
    List<String> streamed = new ArrayList<>();
    try (RawRows rows = RawRows.open(encoding, file(series), ReadOptions.DETECT, false)) {
      while (rows.next()) {
        streamed.add(rows.isWhole() ? Arrays.toString(rows.inputs()) : "");
      }
    }
    // The row with no target still has its window: that is a forecast.
    assertEquals(
        List.of("", "", "[2.0, 1.0]", "", "", "[5.0, 4.0]", "[6.5, 5.0]", "", "", "[9.0, 8.0]"),
        streamed);
  }

  @Test
  void interleavedSeriesAreNotMixed() {
    String sites =
        "day,load\n2024-03-01,1\n2024-03-01,20\n2024-03-02,3\n2024-03-02,40\n2024-03-03,5\n2024-03-03,60\n";
    assertTrue(
        assertThrows(DataException.class, () -> select(sites, 1, List.of(), "load"))
            .getMessage()
            .contains("--group"));
  }

  @Test
  void scoresInTheFilesUnits() throws IOException {
    Selection selection =
        select("x,size,flag\n1.5,10,-1\n2,30,1\n3,10,1\n4,50,-1\n", 0, List.of(), "size", "flag");
    Encoding encoding = fit(selection, Scaling.MINMAX, 1, 0, 1, 2, 3);
    double[] targets = EncodedRows.of(encoding, selection, new int[] {0, 1}).targets();
    // The sizes come out as 30 and 30, and the flags as 0.5 and 1.
    Score score = new Tally(encoding).add(new double[] {0, 0.75, 0, 1}, targets).score();
    assertEquals(new Score(2, (400 + 2.25) / 4, OptionalDouble.of(0.5)), score);
  }

  @Test
  void flagsOfWhichOneIsOnAreScoredByTheLargestOutput() throws IOException {
    Selection selection = select("x,a,b\n1.5,1,0\n2,0,1\n3,0,1\n4,0,1\n", 0, List.of(), "a", "b");
    Encoding encoding = fit(selection, Scaling.STANDARD, 1, 0, 1, 2, 3);
    EncodedRows rows = EncodedRows.of(encoding, selection, selection.rows());
    double[] outputs = {0.3, 0.2, 0.8, 0.9, 0.4, 0.1, 0, 0.1};
    assertEquals(
        0.75, new Tally(encoding).add(outputs, rows.targets()).score().accuracy().orElseThrow());
    assertArrayEquals(
        new double[] {2, 2.0 / 3, 2.0 / 3, 2.0 / 3},
        new ClassWeights("balanced", encoding, rows).of(rows),
        1e-15);
    assertArrayEquals(
        new double[] {2.5, 0.5, 0.5, 0.5}, new ClassWeights("a=5", encoding, rows).of(rows), 1e-15);
  }

  @Test
  void aClassThatTrainingNeverSawIsAWrongAnswer() throws IOException {
    Selection selection = select("x,class\n1.5,a\n2,b\n3,c\n4,a\n", 0, List.of(), "class");
    Encoding encoding = fit(selection, Scaling.STANDARD, 1, 0, 1);
    double[] targets = EncodedRows.of(encoding, selection, new int[] {2, 3}).targets();
    assertEquals(
        new Score(2, 0, OptionalDouble.of(0.5)),
        new Tally(encoding).add(new double[] {0, 0}, targets).score());
  }
}
