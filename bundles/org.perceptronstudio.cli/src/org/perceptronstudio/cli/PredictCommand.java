package org.perceptronstudio.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.perceptronstudio.runs.LoadedModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a model's answers for a data file, as CSV.")
final class PredictCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL")
  Path model;

  @Parameters(index = "1", paramLabel = "DATA")
  Path data;

  @Option(
      names = "--layer",
      paramLabel = "NAME",
      description = "Print this hidden layer's outputs instead, such as 'Hidden 1'.")
  String layer;

  @Mixin ReadingOptions reading;

  @Override
  public Integer call() throws IOException {
    // A PrintWriter hides failures; a full disk or a closed pipe must end the command.
    Writer checked =
        new FilterWriter(out()) {
          @Override
          public void write(char[] text, int start, int length) throws IOException {
            super.write(text, start, length);
            if (out().checkError()) {
              throw new IOException("The answers cannot be written: the output is closed or full.");
            }
          }
        };
    LoadedModel loaded = LoadedModel.load(model);
    warn(
        (layer == null ? loaded : loaded.upTo(layer))
            .predict(data, reading.toReadOptions(), checked));
    return Main.DONE;
  }
}
