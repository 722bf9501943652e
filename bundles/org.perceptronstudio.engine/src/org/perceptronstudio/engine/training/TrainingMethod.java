package org.perceptronstudio.engine.training;

import java.util.List;
import java.util.Optional;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;

/**
 * A training method as it describes itself. Another plug-in contributes one by registering it as an
 * OSGi service.
 */
public interface TrainingMethod {
  /** The name used in files, on the command line and in the IDE. */
  String id();

  String title();

  /** A sentence or two on what it does and when to use it. */
  String help();

  List<Parameter> parameters();

  /** Why it cannot train this network, if it cannot. */
  default Optional<String> objection(Network network, Loss loss) {
    return Optional.empty();
  }

  /** The bytes that its trainer needs for so many free weights. */
  long memory(long weights);

  /** What to change if a run diverges. */
  default String divergenceAdvice(Settings settings) {
    return "";
  }

  /** Makes a trainer, which keeps all that it carries from epoch to epoch in {@code state}. */
  Trainer start(Objective objective, Settings settings, State state);
}
