package org.perceptronstudio.runs.internal;

import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.TrainingMethod;
import org.perceptronstudio.model.Run;

/** One way to train a network, which has passed the checks. */
public record Candidate(TrainingMethod method, Settings settings, int epochs) {
  Candidate withEpochs(int limit) {
    return new Candidate(method, settings, limit);
  }

  /** Makes the run name this method and all its settings, so that it can be repeated as it is. */
  public void writeTo(Run run) {
    run.setTrainer(method.id());
    run.setEpochs(epochs);
    settings.all().forEach(run.getSettings()::put);
  }
}
