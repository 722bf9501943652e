package org.perceptronstudio.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.WarmUp;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelPackage;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.LocalTrainingService;
import org.perceptronstudio.runs.PreparedRun;
import org.perceptronstudio.runs.Results;
import org.perceptronstudio.runs.Suggestions;
import org.perceptronstudio.runs.TrainingService;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Train a design, or a network made for a data file.")
final class TrainCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A .mlp design, or data files with the same columns.")
  List<Path> files;

  @Mixin DataOptions dataOptions;
  @Mixin NetworkOptions networkOptions;
  @Mixin RunOptions runOptions;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: all cores. Does not change the result.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--repeat", paramLabel = "N", description = "N runs, with consecutive seeds.")
  int repeat = 1;

  @Option(
      names = "--out",
      paramLabel = "MODEL",
      description = "Save the model; with --repeat, the best on one split.")
  Path modelFile;

  @Option(names = "--json", description = "Print one line of JSON per run.")
  boolean json;

  @Mixin ReadingOptions readingOptions;

  private final TrainingService service = new LocalTrainingService();

  @Override
  public Integer call() throws IOException {
    boolean drawn = Documents.isDocument(files.get(0));
    if (repeat < 1 || drawn && files.size() > 1) {
      throw new SettingException(
          repeat < 1 ? "--repeat must be at least 1." : "Name one design, or else data files.");
    }
    if (modelFile != null) {
      Documents.checkReplaceable(modelFile, ModelPackage.Literals.TRAINED_MODEL);
    }
    WarmUp.start(Objects.requireNonNullElse(runOptions.precision, 64));
    Design design = drawn ? Documents.loadDesign(files.get(0)) : Designs.empty();
    Path folder = drawn ? files.get(0).resolveSibling("") : Path.of("");
    if (!drawn) {
      useFiles(design);
    }
    DataSource source = design.getData();
    readingOptions.applyTo(source);
    dataOptions.applyTo(source, folder);
    Run run = runOptions.applyTo(design, folder);
    if (modelFile != null && repeat > 1 && source.getSplitSeed() == null) {
      source.setSplitSeed(run.getSeed());
    }
    LoadedData data = LoadedData.load(source, folder);
    dataOptions.applyToColumns(source, data.table());
    shapeNetwork(design, run, data, drawn);
    return trainAll(design, run, data);
  }

  private void shapeNetwork(Design design, Run run, LoadedData data, boolean drawn)
      throws DataException {
    if (!run.getStartModel().isEmpty()
        && (networkOptions.isGiven() || dataOptions.changesCoding())) {
      throw new SettingException(
          "A run that continues from a model keeps that model's network and scaling.");
    }
    if (!drawn) {
      Suggestions.draw(design, run, data, service.methods());
      if (networkOptions.hidden != null && run.getTrainer().equals(Designs.AUTO)) {
        // The rectifiers that auto suggests go with its wide layers, not with the user's.
        Designs.setActivation(design.getNetwork(), LayerKind.HIDDEN, Activation.TANH.id());
      }
    }
    networkOptions.applyTo(design);
  }

  /** A model to continue from brings the roles of the columns along. */
  private void useFiles(Design design) throws IOException {
    if (runOptions.startModel != null) {
      DataSource earlier = Documents.loadModel(runOptions.startModel).getProvenance().getData();
      design.getData().getColumns().addAll(earlier.getColumns());
      design.getData().getMissing().addAll(earlier.getMissing());
      design.getData().getFilters().addAll(earlier.getFilters());
      design.getData().setClassWeights(earlier.getClassWeights());
      design.getData().setDecimal(earlier.getDecimal());
      design.getData().setDateOrder(earlier.getDateOrder());
      design.getData().setLags(earlier.getLags());
      design.getData().setAutoassociative(earlier.isAutoassociative());
    }
    files.forEach(file -> design.getData().getFiles().add(file.toString()));
  }

  private int trainAll(Design design, Run run, LoadedData data) throws IOException {

    Set<String> said = new HashSet<>();
    TrainingReport report = new TrainingReport(out(), json);
    int status = Main.DONE;
    TrainedModel best = null;
    for (int i = 0; i < repeat; i++, run.setSeed(run.getSeed() + 1)) {
      PreparedRun prepared = service.prepare(design, run, data, threads);
      prepared.notes().stream().filter(said::add).forEach(this::say);
      TrainedModel model;
      try (ProgressBar progress = new ProgressBar(err(), prepared.epochs())) {
        model = prepared.train(progress);
      }
      model.getResult().getNotes().stream().filter(said::add).forEach(this::say);
      report.add(model);
      if (Results.diverged(model)) {
        err().println("perceptron: " + Results.ending(model));
        status = Main.RUN_FAILED;
      }
      best = best == null || error(model) < error(best) ? model : best;
    }
    report.finish();
    if (modelFile != null && best != null) {
      save(best);
    }
    return status;
  }

  private void save(TrainedModel model) throws IOException {
    if (Results.diverged(model) && Files.exists(modelFile) && Files.size(modelFile) > 0) {
      err().println("perceptron: " + modelFile + " is left as it was.");
      return;
    }
    Documents.save(model, modelFile);
    say("Saved " + modelFile + " (seed " + model.getProvenance().getRun().getSeed() + ").");
  }

  /** With --json, stdout holds nothing but the JSON. */
  private void say(String remark) {
    (json ? err() : out()).println(remark);
  }

  private static double error(TrainedModel model) {
    double mse =
        Results.find(model, Results.VALIDATION)
            .or(() -> Results.find(model, Results.TRAIN))
            .orElseThrow()
            .getMse();
    return Double.isNaN(mse) ? Double.POSITIVE_INFINITY : mse;
  }
}
