package org.perceptronstudio.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.samples.Formula;
import org.perceptronstudio.data.samples.SampleTable;
import org.perceptronstudio.engine.Choices;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a table for teaching, as CSV.")
final class GenerateCommand extends Subcommand {
  @Parameters(
      paramLabel = "WHAT",
      description = "spirals, circles, parity, curve, or a truth table's outputs such as 0110.")
  String what;

  @Option(names = "--rows", paramLabel = "N", description = "How many rows.")
  Integer rows;

  @Option(names = "--noise", paramLabel = "SD", description = "The deviation of the noise added.")
  Double noise;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the noise; default 1.")
  long seed = 1;

  @Override
  public Integer call() throws IOException {
    out().print((what.matches("[01]+") ? SampleTable.truthTable(what) : fromFormula()).toCsv());
    return Main.DONE;
  }

  private SampleTable fromFormula() throws DataException {
    Formula formula = Choices.find("formula", what, List.of(Formula.values()), Formula::id);
    return formula.generate(
        Objects.requireNonNullElse(rows, formula.usualRows()),
        Objects.requireNonNullElse(noise, formula.usualNoise()),
        seed);
  }
}
