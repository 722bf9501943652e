package org.perceptronstudio.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptronstudio.data.samples.Formula;
import org.perceptronstudio.data.samples.SampleTable;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.PartScore;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.internal.NetworkMapping;

class AutoTest {
  private static final double NOISE = 0.2;

  private final TrainingService service = new LocalTrainingService();
  private final Design design = Designs.empty();
  private final Run run = ModelFactory.eINSTANCE.createRun();

  @TempDir Path folder = Path.of("");

  @Test
  void comesNearTheNoiseFloorWithOrWithoutValidationRows() throws IOException {
    use(noisySurface(300, 1));
    testOn(noisySurface(2000, 2));
    for (String split : List.of("70/15/15", "100/0/0")) {
      design.getData().setSplit(split);
      assertEquals(1, score(train(), Results.TEST).getMse() / (NOISE * NOISE), 0.3, split);
    }
  }

  @Test
  void learnsXorAndParityOnEverySeed() throws IOException {
    for (String outputs : List.of("0110", "0110100110010110")) {
      use(SampleTable.truthTable(outputs).toCsv());
      for (int seed = 1; seed <= 5; seed++) {
        run.setSeed(seed);
        assertLearnt(train());
      }
    }
  }

  @Test
  void learnsTheSpiralsWhenAllRowsTrain() throws IOException {
    design.getData().setSplit("100/0/0");
    use(Formula.SPIRALS.generate(194, 0, 1).toCsv());
    assertLearnt(train());
  }

  @Test
  void picksAThresholdMethodForThresholdUnits() throws IOException {
    use(SampleTable.truthTable("0110").toCsv());
    Designs.setActivation(design.getNetwork(), LayerKind.HIDDEN, "threshold");
    TrainedModel model = train();
    assertEquals("madaline-2", model.getProvenance().getRun().getTrainer());
    assertLearnt(model);
  }

  @Test
  void provenanceRepeatsTheModelOnOtherThreads() throws IOException {
    use(noisySurface(100, 1));
    for (String split : List.of("70/15/15", "100/0/0")) {
      design.getData().setSplit(split);
      TrainedModel model = train();
      Run used = model.getProvenance().getRun();
      assertNotEquals(Designs.AUTO, used.getTrainer());
      assertTrue(model.getResult().getNotes().getLast().contains(used.getTrainer()));
      assertSameWeights(model, prepare(used, 3).train(RunMonitor.NONE));
      assertSameWeights(model, prepare(run, 3).train(RunMonitor.NONE));
    }
  }

  @Test
  void testRowsHaveNoSay() throws IOException {
    use(noisySurface(100, 1));
    testOn(noisySurface(50, 2));
    TrainedModel first = train();
    testOn("a,b,y\n9.5,-7.5,1000.5\n");
    assertSameWeights(first, train());
  }

  @Test
  void keepsTheUsersNetworkAndSettings() throws IOException {
    use(noisySurface(100, 1));
    Designs.layOut(design, List.of(2, 5, 1), false);
    run.getSettings().put("weight-noise", "0.01");
    run.getSettings().put("rate", "0.02");
    run.setEpochs(7);
    TrainedModel model = train();
    Run used = model.getProvenance().getRun();
    assertTrue(Results.headline(model).startsWith("2-5-1 network"));
    assertEquals(7, model.getResult().getEpochs());
    assertEquals(
        "0.01 0.02 0 0",
        String.join(
            " ",
            List.of("weight-noise", "rate", "l1", "dropout").stream()
                .map(key -> Objects.toString(used.getSettings().get(key)))
                .toList()));
  }

  @Test
  void refusesBeforeTrainingWhatNoMethodFits() throws IOException {
    use(noisySurface(100, 1));
    Designs.layOut(design, List.of(2, 1), false);
    run.getSettings().put("dropout", "0.1");
    String message = "" + assertThrows(SettingException.class, () -> prepare(run, 1)).getMessage();
    assertTrue(message.contains("'dropout'"), message);
  }

  @Test
  void cancellingDuringTheTrialsKeepsWhatWasLearnt() throws IOException {
    use(noisySurface(300, 1));
    AtomicInteger asked = new AtomicInteger();
    RunMonitor impatient =
        new RunMonitor() {
          @Override
          public boolean isCancelled() {
            return asked.incrementAndGet() > 1000;
          }
        };
    TrainedModel model = prepare(run, 1).train(impatient);
    assertEquals("cancelled", model.getResult().getStop());
    assertTrue(model.getResult().getExplanation().contains("trials"));
    // The target's variance is about 0.85.
    assertTrue(score(model, Results.TRAIN).getMse() < 0.2);
  }

  private static String noisySurface(int rows, long seed) {
    Random random = new Random(seed);
    StringBuilder csv = new StringBuilder("a,b,y\n");
    for (int row = 0; row < rows; row++) {
      double a = random.nextDouble(-1, 1);
      double b = random.nextDouble(-1, 1);
      csv.append(a + "," + b + "," + (Math.sin(3 * a) + b + NOISE * random.nextGaussian()) + "\n");
    }
    return csv.toString();
  }

  /** Draws a network for a table whose last column is the target. */
  private void use(String csv) throws IOException {
    Files.writeString(folder.resolve("data.csv"), csv);
    design.getData().getFiles().clear();
    design.getData().getFiles().add("data.csv");
    String header = csv.lines().findFirst().orElseThrow();
    Designs.use(design.getData(), header.substring(header.lastIndexOf(',') + 1))
        .setRole(ColumnRole.TARGET);
    Suggestions.draw(design, run, LoadedData.load(design.getData(), folder), service.methods());
  }

  private void testOn(String csv) throws IOException {
    Files.writeString(folder.resolve("test.csv"), csv);
    design.getData().setTestFile("test.csv");
  }

  private PreparedRun prepare(Run which, int threads) throws IOException {
    return service.prepare(design, which, LoadedData.load(design.getData(), folder), threads);
  }

  private TrainedModel train() throws IOException {
    return prepare(run, 1).train(RunMonitor.NONE);
  }

  private static PartScore score(TrainedModel model, String part) {
    return Results.find(model, part).orElseThrow();
  }

  private static void assertLearnt(TrainedModel model) {
    assertEquals("100.0 %", Results.accuracy(score(model, Results.TRAIN)), Results.headline(model));
  }

  private static void assertSameWeights(TrainedModel expected, TrainedModel actual) {
    assertEquals(weights(expected), weights(actual));
  }

  private static String weights(TrainedModel model) {
    return Arrays.toString(new NetworkMapping(model.getNetwork()).read().weights());
  }
}
