package org.perceptronstudio.engine.training;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.training.State.Scalar;

/**
 * The criteria of Prechelt (1994, 1998), which are judged at the end of each strip of epochs:
 * generalisation loss (GL), its quotient with the training progress (PQ), successive rises (UP),
 * and the progress itself.
 */
final class Stopping {
  private static final List<Parameter> CRITERIA = List.of(Settings.GL, Settings.PQ, Settings.UP);

  private final Settings settings;
  private final int strip;
  private final double leastProgress;
  private final boolean needsAll;
  private final Scalar stripSum;
  private final Scalar stripLowest;
  private final Scalar lowestValidation;
  private final Scalar lastValidation;
  private final Scalar rises;
  private final Scalar progress;
  private final double[] limits;

  /** Which of the criteria have been met at least once. */
  private final double[] met;

  Stopping(Settings settings, State state) {
    this.settings = settings;
    strip = settings.integer(Settings.STRIP);
    leastProgress = settings.real(Settings.MIN_PROGRESS);
    needsAll = settings.changed(Settings.STOP_WHEN);
    limits = CRITERIA.stream().mapToDouble(settings::real).toArray();
    stripSum = state.scalar("strip sum", 0);
    stripLowest = state.scalar("strip lowest", Double.POSITIVE_INFINITY);
    lowestValidation = state.scalar("lowest strip validation", Double.POSITIVE_INFINITY);
    lastValidation = state.scalar("last strip validation", Double.POSITIVE_INFINITY);
    rises = state.scalar("rises", 0);
    progress = state.scalar("progress", Double.POSITIVE_INFINITY);
    met = state.vector("criteria met", CRITERIA.size(), 0);
  }

  static boolean needsValidation(Settings settings) {
    return CRITERIA.stream().anyMatch(settings::changed);
  }

  void observe(int epoch, double loss, double validationLoss) {
    if (epoch > 0) {
      stripSum.set(stripSum.get() + loss);
      stripLowest.set(Math.min(stripLowest.get(), loss));
    }
    if (epoch % strip != 0) {
      return;
    }
    lowestValidation.set(Math.min(lowestValidation.get(), validationLoss));
    rises.set(validationLoss > lastValidation.get() ? rises.get() + 1 : 0);
    lastValidation.set(validationLoss);
    if (epoch > 0) {
      progress.set(
          stripSum.get() == 0
              ? 0
              : Math.max(0, 1000 * (stripSum.get() / (strip * stripLowest.get()) - 1)));
      double generalisationLoss = 100 * (validationLoss / lowestValidation.get() - 1);
      mark(0, generalisationLoss > limits[0]);
      mark(1, generalisationLoss / progress.get() > limits[1]);
      mark(2, rises.get() >= limits[2]);
      stripSum.set(0);
      stripLowest.set(Double.POSITIVE_INFINITY);
    }
  }

  private void mark(int criterion, boolean isMet) {
    if (isMet && limits[criterion] > 0) {
      met[criterion] = 1;
    }
  }

  boolean hasStalled() {
    return progress.get() < leastProgress;
  }

  /** The criteria that end the run, such as {@code gl=5}, if they do. */
  Optional<String> overfitting() {
    boolean any = false;
    boolean all = true;
    for (int i = 0; i < met.length; i++) {
      any |= met[i] > 0;
      all &= met[i] > 0 || limits[i] == 0;
    }
    if (!any || needsAll && !all) {
      return Optional.empty();
    }
    return Optional.of(
        IntStream.range(0, met.length)
            .filter(i -> met[i] > 0)
            .mapToObj(CRITERIA::get)
            .map(criterion -> criterion.key() + "=" + settings.text(criterion))
            .collect(Collectors.joining(", ")));
  }
}
