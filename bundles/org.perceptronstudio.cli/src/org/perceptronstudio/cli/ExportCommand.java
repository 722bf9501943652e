package org.perceptronstudio.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.perceptronstudio.exchange.ExportFormat;
import org.perceptronstudio.model.files.AtomicFiles;
import org.perceptronstudio.runs.Descriptions;
import org.perceptronstudio.runs.LoadedModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a model in a form that runs elsewhere, scaling included.")
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "MODEL")
  Path model;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "onnx|java",
      description = "What to write.")
  String format;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A Java class is named after it.")
  Path file;

  @Option(names = "--package", paramLabel = "NAME", description = "The package of a Java class.")
  String javaPackage = "";

  @Override
  public Integer call() throws IOException {
    ExportFormat chosen = ExportFormat.of(format);
    chosen.checkDestination(file);
    LoadedModel loaded = LoadedModel.load(model);
    AtomicFiles.write(file, chosen.export(loaded, String.valueOf(file.getFileName()), javaPackage));
    out().println("Wrote " + file + ".");
    Descriptions.signature(loaded).forEach(out()::println);
    return Main.DONE;
  }
}
