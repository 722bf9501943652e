package org.perceptronstudio.engine.trainers.search;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Objections;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;

/**
 * Finds a step along a direction. {@code wolfe} meets the strong Wolfe conditions by bracketing and
 * cubic interpolation (Nocedal and Wright, 2006, algorithms 3.5 and 3.6); where a kink or rounding
 * leaves no such step, it settles for the lowest point with sufficient decrease. {@code
 * backtracking} asks only for sufficient decrease (Armijo, 1966), and shortens by the same cubics.
 */
final class LineSearch {
  private static final Parameter KIND =
      Parameter.choice(
          "line-search",
          "Line search",
          List.of("wolfe", "backtracking"),
          "A wolfe search goes on until the slope has flattened; backtracking takes the first step that lowers the loss enough.");
  private static final Parameter DECREASE =
      Parameter.real(
          "sufficient-decrease",
          "Sufficient decrease",
          1e-4,
          1e-15,
          0.49,
          "A step must gain this share of what the slope promises.");
  private static final Parameter CURVATURE =
      Parameter.real(
          "curvature",
          "Slope left",
          0.9,
          1e-12,
          0.999,
          "A wolfe search ends when the slope has shrunk to this share; smaller is more exact.");
  private static final int MAX_TRIALS = 40;
  private static final double EXPANSION = 4;

  /** The share of a bracket, at each end, in which no trial is placed. */
  private static final double GUARD = 0.05;

  /** A step with its loss and the slope there. */
  private record Trial(double step, double loss, double slope) {}

  private final Objective objective;
  private final boolean wolfe;
  private final double decrease;
  private final double curvature;
  private final double[] position;
  private final double[] gradient;
  private double loss;

  LineSearch(Objective objective, Settings settings) {
    this.objective = objective;
    wolfe = !settings.changed(KIND);
    decrease = settings.real(DECREASE);
    curvature = settings.real(CURVATURE);
    position = new double[objective.size()];
    gradient = new double[objective.size()];
  }

  /** The search's parameters, with the share of the slope that a method may leave, then its own. */
  static List<Parameter> parameters(double slopeLeft, Parameter... own) {
    return Stream.concat(Stream.of(KIND, DECREASE, curvature(slopeLeft)), Stream.of(own)).toList();
  }

  private static Parameter curvature(double slopeLeft) {
    return CURVATURE.withDefault(String.valueOf(slopeLeft));
  }

  static Optional<String> objection(Settings settings, double slopeLeft) {
    boolean wolfe = !settings.changed(KIND);
    return Objections.unless(wolfe, "line-search=wolfe", settings, curvature(slopeLeft))
        .or(
            () ->
                Objections.when(
                    wolfe && settings.real(DECREASE) >= settings.real(CURVATURE),
                    "'sufficient-decrease' must be less than 'curvature'"));
  }

  /**
   * Returns the step found, as a multiple of the direction, or 0 if there is none. The position,
   * gradient and loss are then those of that step.
   */
  double search(
      double[] start, double startLoss, double startSlope, double[] direction, double guess) {
    Trial low = new Trial(0, startLoss, startSlope);
    Trial high = new Trial(Double.POSITIVE_INFINITY, Double.NaN, Double.NaN);
    double step = guess;
    for (int count = 0; count < MAX_TRIALS && step != low.step() && step != high.step(); count++) {
      Trial trial = measure(start, direction, step);
      if (!(trial.loss() <= startLoss + decrease * step * startSlope
          && trial.loss() < low.loss()
          && Double.isFinite(trial.slope()))) {
        high = trial;
      } else if (!wolfe || Math.abs(trial.slope()) <= -curvature * startSlope) {
        return step;
      } else {
        high = trial.slope() * (high.step() - low.step()) >= 0 ? low : high;
        low = trial;
      }
      step = Double.isInfinite(high.step()) ? EXPANSION * low.step() : between(low, high);
    }
    return low.step() == 0 ? 0 : measure(start, direction, low.step()).step();
  }

  private Trial measure(double[] start, double[] direction, double step) {
    Vectors.combine(start, step, direction, position);
    loss = objective.gradient(position, gradient);
    return new Trial(step, loss, Vectors.dot(gradient, direction));
  }

  /** The minimum of the cubic through two trials, kept well between them. */
  private static double between(Trial low, Trial high) {
    double width = high.step() - low.step();
    double bend = low.slope() + high.slope() - 3 * (high.loss() - low.loss()) / width;
    double root = Math.copySign(Math.sqrt(bend * bend - low.slope() * high.slope()), width);
    double share = 1 - (high.slope() + root - bend) / (high.slope() - low.slope() + 2 * root);
    double furthest = low.step() == 0 && high.loss() > low.loss() ? 0.5 : 1 - GUARD;
    return low.step() + width * (Double.isNaN(share) ? 0.5 : Math.clamp(share, GUARD, furthest));
  }

  double[] position() {
    return position;
  }

  double[] gradient() {
    return gradient;
  }

  double loss() {
    return loss;
  }
}
