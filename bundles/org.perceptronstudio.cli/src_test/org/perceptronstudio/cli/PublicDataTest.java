package org.perceptronstudio.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.runs.LoadedModel;

/** Trains on public data sets, which are kept beside the checkout. Skipped without them. */
class PublicDataTest {
  private static final Path DATA = Invocation.ROOT.resolveSibling("shared/data");

  @TempDir Path folder;

  @BeforeEach
  void needsTheData() {
    Assumptions.assumeTrue(Files.isDirectory(DATA), "no public data in " + DATA);
  }

  @Test
  void levenbergMarquardtClassifiesIris() {
    Invocation runs =
        Invocation.ok(
            "train",
            DATA.resolve("iris/bezdekIris.data"),
            "--target Class --hidden 4 --activation logistic --output-activation linear --loss mse --trainer lm --split 80/0/20 --repeat 50 --json");
    assertEquals(50, runs.jsonLines().size());
    assertTrue(
        runs.mean("test", "accuracy") >= 0.94, () -> "accuracy " + runs.mean("test", "accuracy"));
  }

  @Test
  void decimalCommasGiveTheSameWeights() throws IOException {
    List<double[]> weights = new ArrayList<>();
    for (String name : List.of("winequality-red.csv", "winequality-red-decimal-comma.csv")) {
      Path model = folder.resolve(name + ".mlpmodel");
      Invocation.ok(
          "train", DATA.resolve("wine/" + name), "--target quality --epochs 20 --out", model);
      weights.add(LoadedModel.load(model).network().weights());
    }
    assertArrayEquals(weights.get(0), weights.get(1));
  }

  @Test
  void aProben1FileBringsItsOwnSplit() {
    Invocation run = Invocation.ok("train", DATA.resolve("proben1/cancer1.dt"), "--json");
    assertEquals(
        List.of(350.0, 175.0, 174.0),
        Stream.of("train", "validation", "test").map(part -> run.mean(part, "rows")).toList());
    assertTrue(run.mean("test", "accuracy") > 0.96);
  }

  /** Every case follows from the rule, so a good network gets nearly all 432 right. */
  @Test
  void theFirstMonksProblemIsTestedOnItsOwnFile() {
    Invocation run =
        Invocation.ok(
            "train",
            DATA.resolve("monks/monks-1.train"),
            "--target 1 --categorical 2-7 --json --test",
            DATA.resolve("monks/monks-1.test"));
    assertEquals(432, run.mean("test", "rows"));
    assertTrue(run.mean("test", "accuracy") > 0.85, run.out());
  }

  @ParameterizedTest
  @CsvSource({
    "iris/iris.data,--target 5,150",
    "auto-mpg/auto-mpg.data,--target 1,398",
    "penguins/penguins.csv,--target body_mass_g,342",
    "spirals/spirals.csv,--target 3,194",
    "optdigits/optdigits.tes,--target 65,1797",
    "arff/labor.arff,'',57",
    "arff/medical.arff,--target 1450-1494,978",
    "fann/robot.train,'',374",
    "fann/xor.data,'',4",
    "snns/letters_with_classes.pat,'',26"
  })
  void everyKindOfFileTrains(String file, String target, int rows) {
    JsonObject run =
        Invocation.ok("train", DATA.resolve(file), target, "--epochs 3 --json").jsonLines().get(0);
    assertEquals(
        rows,
        Stream.of("train", "validation", "test")
            .filter(run::has)
            .mapToInt(part -> run.getAsJsonObject(part).get("rows").getAsInt())
            .sum());
  }
}
