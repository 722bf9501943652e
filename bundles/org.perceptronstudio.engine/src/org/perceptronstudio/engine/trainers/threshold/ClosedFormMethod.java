package org.perceptronstudio.engine.trainers.threshold;

import java.util.List;
import java.util.Optional;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.training.Initialiser;
import org.perceptronstudio.engine.training.Objections;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;

/** A rule whose result does not depend on any starting weights. */
abstract class ClosedFormMethod extends UnitMethod {
  ClosedFormMethod(String id, String title, String help, Parameter... parameters) {
    super(id, title, Family.THRESHOLD_UNITS, help, parameters);
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return Objections.toChanged(
            settings, List.of(Settings.INIT), "on a rule that computes the weights outright")
        .or(() -> objectionToLoss(loss));
  }

  @Override
  public Network initialise(Network network, long seed) {
    return Initialiser.zero(network);
  }
}
