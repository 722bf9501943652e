package org.perceptronstudio.exchange;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.data.encoding.InputCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.Answer;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.LoadedModel;
import org.perceptronstudio.runs.LocalTrainingService;
import org.perceptronstudio.runs.RunMonitor;

class ExportTest {
  private static final List<String> AWKWARD = List.of("say \"hi\"", "*/ \\u000a \\", "日本 class");
  private static final int ROWS = 60;

  private final Design design = Designs.empty();

  @TempDir Path folder;

  /** Two numbers with gaps, a category with gaps, and targets of every kind. */
  @BeforeEach
  void writeData() throws IOException {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder("\"a \"\"b\"\" */\",colour,depth,price,flag,kind\n");
    for (int row = 0; row < ROWS; row++) {
      double a = 100 + 20 * random.nextGaussian();
      String kind = "\"" + AWKWARD.get(row % 3).replace("\"", "\"\"") + "\"";
      csv.append(row % 9 == 0 ? "" : a)
          .append(',')
          .append(row % 7 == 0 ? "" : row % 2 == 0 ? "red" : "grün")
          .append(',');
      csv.append(row % 11 == 0 ? -200 : random.nextDouble())
          .append(',')
          .append(5000 + 30 * a)
          .append(',');
      csv.append(a > 100 ? "yes," : "no,").append(kind).append('\n');
    }
    Files.writeString(folder.resolve("data.csv"), csv);
    design.getData().getFiles().add("data.csv");
    design.getData().getMissing().add("-200");
  }

  /** Trains briefly, then gives the network the activation under test, which may have no slope. */
  private LoadedModel model(String targets, List<Integer> sizes, String hidden, String output)
      throws IOException {
    Arrays.stream(targets.split(" "))
        .forEach(target -> Designs.use(design.getData(), target).setRole(ColumnRole.TARGET));
    Designs.layOut(design, sizes, true);
    Designs.setActivation(design.getNetwork(), LayerKind.OUTPUT, output);
    Run run = design.getRuns().get(0);
    run.setTrainer("rprop");
    run.setEpochs(4);
    TrainedModel model =
        new LocalTrainingService()
            .prepare(design, run, LoadedData.load(design.getData(), folder), 1)
            .train(RunMonitor.NONE);
    Designs.setActivation(model.getNetwork(), LayerKind.HIDDEN, hidden);
    model.getNetwork().getLayers().get(1).setGain(1.5);
    return new LoadedModel(model);
  }

  /** Feeds seeded raw rows, with missing values and unseen labels, to the model and its exports. */
  private void assertExportsAgree(LoadedModel model) throws Exception {
    Random random = new Random(2);
    List<InputCode> codes = model.encoding().inputs();
    Consumers.Inputs inputs = new Consumers.Inputs(new double[ROWS][], new String[ROWS][]);
    List<Answer> expected = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      double[] raw = codes.stream().mapToDouble(code -> randomValue(code, random)).toArray();
      expected.add(model.predict(raw));
      inputs.numbers()[row] =
          IntStream.range(0, raw.length)
              .filter(i -> !codes.get(i).isCategorical())
              .mapToDouble(i -> raw[i])
              .toArray();
      inputs.categories()[row] =
          IntStream.range(0, raw.length)
              .filter(i -> codes.get(i).isCategorical())
              .mapToObj(
                  i ->
                      Double.isNaN(raw[i])
                          ? ""
                          : raw[i] < 0 ? "unseen" : codes.get(i).labels().get((int) raw[i]))
              .toArray(String[]::new);
    }
    boolean oneClass =
        model.encoding().targets().size() == 1 && model.encoding().targets().get(0).isClass();
    assertAgree(
        expected,
        oneClass,
        Consumers.onnx(ExportFormat.ONNX.export(model, "net.onnx", ""), inputs),
        1e-5);
    assertAgree(
        expected,
        oneClass,
        Consumers.java(ExportFormat.JAVA.export(model, "Net.java", ""), inputs, folder),
        1e-12);
  }

  private static double randomValue(InputCode code, Random random) {
    int kind = random.nextInt(12);
    if (kind == 0) {
      return Double.NaN;
    }
    if (code.isCategorical()) {
      return random.nextInt(code.labels().size() + 1) - 1;
    }
    return kind == 1
        ? -200
        : (float) (code.lowest() + random.nextDouble() * (code.highest() - code.lowest()));
  }

  private static void assertAgree(
      List<Answer> expected, boolean oneClass, Consumers.Outputs actual, double share) {
    for (int row = 0; row < ROWS; row++) {
      double[] values = expected.get(row).values();
      assertEquals(values.length, actual.answers()[row].length);
      for (int i = 0; i < values.length; i++) {
        int column = i;
        double range =
            expected.stream()
                .mapToDouble(answer -> Math.abs(answer.values()[column]))
                .reduce(1, Math::max);
        assertEquals(values[i], actual.answers()[row][i], share * range);
      }
    }
    assertEquals(
        oneClass ? expected.stream().map(answer -> answer.targets().get(0)).toList() : List.of(),
        actual.labels());
  }

  @ParameterizedTest
  @EnumSource(Activation.class)
  void everyActivation(Activation hidden) throws Exception {
    assertExportsAgree(model("price", List.of(1, 5, 3, 1), hidden.id(), "auto"));
  }

  @ParameterizedTest
  @CsvSource({
    "kind,auto",
    "kind,tanh",
    "flag,auto",
    "flag,softmax",
    "flag,linear",
    "price,logistic",
    "kind price flag,auto"
  })
  void everyKindOfTarget(String targets, String output) throws Exception {
    assertExportsAgree(model(targets, List.of(1, 4, 1), "tanh", output));
  }

  @ParameterizedTest
  @ValueSource(strings = {"colour flag", "1 depth price"})
  void onlyNumbersOrOnlyCategories(String ignored) throws Exception {
    Arrays.stream(ignored.split(" "))
        .forEach(column -> Designs.use(design.getData(), column).setRole(ColumnRole.IGNORED));
    assertExportsAgree(model("kind", List.of(1, 4, 1), "tanh", "auto"));
  }

  @Test
  void polynomialAndLaggedInputs() throws Exception {
    design.getData().setDegree(3);
    design.getData().setLags(1);
    design.getData().setScaling(org.perceptronstudio.model.Scaling.MINMAX);
    assertExportsAgree(model("price", List.of(1, 3, 1), "tanh", "auto"));
  }

  @Test
  void aNetworkTooLargeForArrayLiterals() throws Exception {
    assertExportsAgree(model("kind", List.of(1, 300, 200, 1), "softsign", "auto"));
  }

  @Test
  void theBytesDoNotDependOnTheLocale() throws IOException {
    LoadedModel model = model("kind price", List.of(1, 4, 1), "leaky-relu", "auto");
    Locale original = Locale.getDefault();
    for (ExportFormat format : ExportFormat.values()) {
      byte[] expected = format.export(model, "Net.java", "a.b");
      byte[] saved = Documents.toBytes(model.document());
      try {
        Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
        assertArrayEquals(expected, format.export(model, "Net.java", "a.b"));
        assertArrayEquals(saved, Documents.toBytes(model.document()));
      } finally {
        Locale.setDefault(original);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "my-net.java,'',MyNetModel.java",
    "Math.java,'',MathModel.java",
    "Net.java,a.class,package",
    "iris.mlpmodel,'',named like"
  })
  void namesThatWouldNotCompileAreRefused(String file, String javaPackage, String advice) {
    String message =
        assertThrows(SettingException.class, () -> ExportFormat.JAVA.checkNames(file, javaPackage))
            .getMessage();
    assertTrue(message.contains(advice), message);
  }
}
