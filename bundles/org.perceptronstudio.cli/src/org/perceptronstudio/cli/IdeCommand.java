package org.perceptronstudio.cli;

import java.nio.file.Path;
import org.perceptronstudio.engine.SettingException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Stands in the help for the command that the launcher script handles itself. */
@Command(description = "Open the IDE.")
final class IdeCommand extends Subcommand {
  @Parameters(
      paramLabel = "WORKSPACE",
      arity = "0..1",
      description = "Default: ~/perceptron-workspace.")
  Path workspace;

  @Override
  public Integer call() {
    throw new SettingException("Start the IDE with the 'perceptron' script.");
  }
}
