package org.perceptronstudio.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.perceptronstudio.runs.LoadedModel;
import org.perceptronstudio.runs.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Score a model on a data file that has its targets.")
final class EvaluateCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL")
  Path model;

  @Parameters(index = "1", paramLabel = "DATA")
  Path data;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Mixin ReadingOptions reading;

  @Override
  public Integer call() throws IOException {
    LoadedModel.Evaluation evaluation =
        LoadedModel.load(model).evaluate(data, reading.toReadOptions());
    warn(evaluation.warnings());
    out().println(json ? Json.part(evaluation.score()) : Results.line(evaluation.score()));
    return Main.DONE;
  }
}
