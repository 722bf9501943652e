package org.perceptronstudio.runs.internal;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.training.TrainingMethod;
import org.perceptronstudio.model.Run;

/** The trainer {@code auto}: picks a method and its settings, and says what it picked and why. */
public final class AutoTrainer {
  /** Rows × outputs × weights² above which an epoch of Levenberg–Marquardt gets slow. */
  private static final double LM_WORK = 1e9;

  private AutoTrainer() {}

  /** Sets the run's trainer, and the settings that it lacks; returns a sentence on the choice. */
  public static String fillIn(Run run, Feasibility feasibility, List<TrainingMethod> methods) {
    Network network = feasibility.network();
    int rows = feasibility.data().split().train().length;
    double weights = network.freeIndices().length;
    boolean small =
        weights * weights * (weights + (double) rows * network.topology().outputs()) <= LM_WORK;
    run.setTrainer(small ? "lm" : "adam");
    Map<String, String> settings = new TreeMap<>();
    settings.put("decay", Labels.of(Math.rint(1e8 / rows) / 1e10));
    settings.keySet().removeAll(run.getSettings().keySet());
    settings.forEach(run.getSettings()::put);
    return "Chose "
        + run.getTrainer()
        + " "
        + settings
        + " for "
        + (int) weights
        + " weights and "
        + rows
        + " rows.";
  }
}
