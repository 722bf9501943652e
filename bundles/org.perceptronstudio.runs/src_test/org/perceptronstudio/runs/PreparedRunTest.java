package org.perceptronstudio.runs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.samples.Formula;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.training.Epoch;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.PartScore;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.SplitOrder;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.Weights;
import org.perceptronstudio.model.files.DocumentException;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.internal.MemoryBudget;

class PreparedRunTest {
  private final LocalTrainingService service = new LocalTrainingService();
  private final Design design = Designs.empty();
  private final Run run = design.getRuns().get(0);

  @TempDir Path folder;

  /** y = 1000 + 50 sin(x), and 20 more if the kind is b. From row 80 on, x is shifted. */
  private void writeData(double shift) throws IOException {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder("x,kind,y\n");
    for (int row = 0; row < 100; row++) {
      double x = 4 * random.nextDouble();
      csv.append(x + (row < 80 ? 0 : shift))
          .append(row % 2 == 0 ? ",a," : ",b,")
          .append(1000 + 50 * Math.sin(x) + row % 2 * 20)
          .append('\n');
    }
    Files.writeString(folder.resolve("data.csv"), csv);
  }

  @BeforeEach
  void drawNetwork() throws IOException {
    writeData(0);
    design.getData().getFiles().add("data.csv");
    Designs.use(design.getData(), "y").setRole(ColumnRole.TARGET);
    Designs.layOut(design, List.of(3, 5, 1), true);
    run.setTrainer("lm");
    run.setEpochs(40);
  }

  private TrainedModel train() throws IOException {
    return service
        .prepare(design, run, LoadedData.load(design.getData(), folder), 2)
        .train(RunMonitor.NONE);
  }

  private static double[] weights(TrainedModel model) {
    return new LoadedModel(model).network().weights();
  }

  private String refusal() {
    return assertThrows(SettingException.class, this::train).getMessage();
  }

  @Test
  void aSavedModelLoadsExactlyAndAnswersInTheUsersUnits() throws IOException {
    TrainedModel model = train();
    Path file = folder.resolve("m.mlpmodel");
    Documents.save(model, file);
    LoadedModel loaded = LoadedModel.load(file);
    assertArrayEquals(weights(model), loaded.network().weights());
    assertArrayEquals(Files.readAllBytes(file), Documents.toBytes(loaded.document()));
    assertEquals(Results.curve(model), Results.curve(loaded.document()));
    assertEquals(1020 + 50 * Math.sin(1), loaded.predict(1, 1).values()[0], 0.5);
    assertEquals("0.001", model.getProvenance().getRun().getSettings().get("mu"));
    assertFalse(Files.readString(file).contains(folder.toString()));
  }

  /** Enough rows for several blocks. */
  @Test
  void aBatchIsAnsweredAsItsRowsAre() throws IOException {
    LoadedModel model = new LoadedModel(train());
    double[] raw = new double[2 * 50_000];
    Arrays.setAll(raw, i -> i % 2 == 0 ? i / 25_000.0 : i / 2 % 2);
    double[] answers = model.answers(raw);
    assertEquals(50_000, answers.length);
    for (int row = 0; row < answers.length; row += 97) {
      assertEquals(model.predict(raw[2 * row], raw[2 * row + 1]).values()[0], answers[row]);
    }
  }

  @Test
  void testRowsHaveNoSayInTheModel() throws IOException {
    design.getData().setOrder(SplitOrder.ORDERED);
    design.getData().setSplit("60/20/20");
    TrainedModel first = train();
    writeData(1000);
    TrainedModel second = train();
    assertArrayEquals(weights(first), weights(second));
    assertTrue(EcoreUtil.equals(first.getCoding(), second.getCoding()));
    assertNotEquals(first.getProvenance().getDataHash(), second.getProvenance().getDataHash());
  }

  @Test
  void evaluatingTheWholeFileAgreesWithThePartsScores() throws IOException {
    TrainedModel model = train();
    PartScore all =
        new LoadedModel(model).evaluate(folder.resolve("data.csv"), ReadOptions.DETECT).score();
    double pooled =
        model.getResult().getScores().stream()
                .mapToDouble(part -> part.getMse() * part.getRows())
                .sum()
            / 100;
    assertEquals(pooled, all.getMse(), 1e-9 * pooled);
  }

  @Test
  void theDesignsMasksHoldAndAreSaved() throws IOException {
    Weights shortcut = ModelFactory.eINSTANCE.createWeights();
    shortcut.setValues(new double[] {0.25, 9, 9});
    shortcut.setFrozen(BitSet.valueOf(new long[] {0b001}));
    shortcut.setRemoved(BitSet.valueOf(new long[] {0b010}));
    design.getNetwork().getConnections().get(1).setWeights(shortcut);
    Weights trained = train().getNetwork().getConnections().get(1).getWeights();
    assertArrayEquals(new double[] {0.25, 0}, Arrays.copyOf(trained.getValues(), 2));
    assertEquals(shortcut.getRemoved(), trained.getRemoved());
    assertEquals(9, shortcut.getValues()[2]);
  }

  @Test
  void continuingStartsWhereTheModelEnded() throws IOException {
    design.getData().setSplit("100/0/0");
    run.setEpochs(3);
    TrainedModel first = train();
    Documents.save(first, folder.resolve("first.mlpmodel"));
    run.setStartModel("first.mlpmodel");
    assertEquals(
        Results.curve(first).getLast().loss(), Results.curve(train()).getFirst().loss(), 1e-12);
    Designs.use(design.getData(), "kind").setRole(ColumnRole.IGNORED);
    assertTrue(refusal().contains("its input 'kind'"));
  }

  @Test
  void continuingOnTheSameDataKeepsItsTestRowsUnseen() throws IOException {
    TrainedModel first = train();
    Documents.save(first, folder.resolve("first.mlpmodel"));
    run.setStartModel("first.mlpmodel");
    run.setSeed(2);
    design.getData().setSplit("50/25/25");
    Epoch kept = Results.curve(first).get(first.getResult().getKeptEpoch());
    assertEquals(kept.validationLoss(), Results.curve(train()).getFirst().validationLoss(), 1e-15);
    run.setFolds("3");
    assertTrue(refusal().contains("folds"));
  }

  /** For least squares on a line, the residual with a row left out is e / (1 − leverage). */
  @Test
  void leavingOneOutMatchesTheClosedForm() throws IOException {
    Files.writeString(folder.resolve("data.csv"), "x,y\n-2,1\n-1,0\n0,4\n1,2\n2,8\n");
    Designs.layOut(design, List.of(1, 1), false);
    run.setFolds("all");
    double[] y = {1, 0, 4, 2, 8};
    double expected =
        IntStream.rangeClosed(-2, 2)
                .mapToDouble(x -> Math.pow((y[x + 2] - 3 - 1.6 * x) / (0.8 - x * x / 10.0), 2))
                .sum()
            / 5;
    assertEquals(expected, Results.find(train(), Results.FOLDS).orElseThrow().getMse(), 1e-5);
  }

  @Test
  void anAutoassociativeBottleneckIsReadAsFeatures() throws IOException {
    String line =
        IntStream.range(0, 20)
            .mapToObj(i -> i * 0.5 + "," + (7 - i) + "\n")
            .collect(Collectors.joining("", "a,b\n", ""));
    Path file = Files.writeString(folder.resolve("data.csv"), line);
    design.getData().getColumns().clear();
    design.getData().setAutoassociative(true);
    Designs.layOut(design, List.of(2, 1, 2), false);
    Designs.setActivation(design.getNetwork(), LayerKind.HIDDEN, "linear");
    LoadedModel model = new LoadedModel(train());
    assertArrayEquals(new double[] {2, 3}, model.predict(2, 3).values(), 1e-6);
    StringWriter out = new StringWriter();
    model.upTo("Hidden 1").predict(file, ReadOptions.DETECT, out);
    double[] features = out.toString().lines().skip(1).mapToDouble(Double::parseDouble).toArray();
    assertNotEquals(features[0], features[1], 0.01);
    assertEquals(19 * (features[1] - features[0]), features[19] - features[0], 1e-9);
  }

  @Test
  void aMethodThatDoesNotFitIsRefusedWithOneThatWould() {
    run.setTrainer("perceptron");
    assertTrue(
        refusal().matches("'perceptron' cannot train this network: .*'scg' would fit\\."),
        refusal());
    run.setTrainer("lm");
    Designs.layOut(design, List.of(3, 10_000, 1), false);
    assertTrue(refusal().matches("'lm' cannot .* 50001 weights .*'scg' would fit\\."), refusal());
    Designs.layOut(design, List.of(3, 4, 1), false);
    Designs.setActivation(design.getNetwork(), LayerKind.HIDDEN, "threshold");
    assertTrue(refusal().matches("'lm' cannot .*threshold.*"), refusal());
  }

  @Test
  void bayesianRegularisationFindsACurveFromEverySeed() throws IOException {
    Files.writeString(folder.resolve("data.csv"), Formula.CURVE.generate(100, 0.1, 1).toCsv());
    Designs.layOut(design, List.of(1, 12, 1), false);
    design.getData().setSplit("100/0/0");
    run.setTrainer("bayesian");
    run.setEpochs(200);
    for (int seed = 1; seed <= 10; seed++) {
      run.setSeed(seed);
      assertEquals(0.01, Results.find(train(), Results.TRAIN).orElseThrow().getMse(), 0.004);
    }
  }

  @Test
  void aRunWaitsForMemoryAndCanBeCancelledWhileItWaits() {
    MemoryBudget budget = new MemoryBudget(10);
    budget.reserve(6, () -> false);
    assertThrows(CancellationException.class, () -> budget.reserve(6, () -> true));
    assertTimeoutPreemptively(
        Duration.ofSeconds(30),
        () ->
            budget.reserve(
                6,
                () -> {
                  budget.release(6);
                  return false;
                }));
  }

  @ParameterizedTest
  @CsvSource({
    "units=\"1\",units=\"2\"",
    "activation=\"tanh\",activation=\"cubic\"",
    "<labels>b</labels>,''",
    "scale=\",scale=\"0\" x=\""
  })
  void aModelThatContradictsItselfIsRefused(String from, String to) throws IOException {
    String text = new String(Documents.toBytes(train()), StandardCharsets.UTF_8);
    Path file = Files.writeString(folder.resolve("m.mlpmodel"), text.replace(from, to));
    assertTrue(
        assertThrows(DocumentException.class, () -> LoadedModel.load(file))
            .getMessage()
            .contains("damaged"));
  }
}
