package org.perceptronstudio.engine.trainers.newton;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Objections;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * LMAM and its optimised form OLMAM (Ampazis and Perantonis, 2002), with the defaults of their
 * toolbox. Among the steps of length δP that promise a set gain, both measured by the damped
 * curvature, each takes the one most like the last.
 */
public final class MomentumLevenbergMarquardt extends CurvatureMethod {
  private static final Parameter VARIANT =
      Parameter.choice(
          "variant",
          "Variant",
          List.of("olmam", "lmam"),
          "lmam keeps the radius and ξ fixed; olmam sets both in every epoch.");
  private static final Parameter RADIUS =
      Parameter.real(
          "radius",
          "Radius δP",
          0.05,
          1e-6,
          1000,
          "The length of each step, measured by the change that it makes in the errors.");
  private static final Parameter XI =
      Parameter.real(
          "xi",
          "Share ξ",
          0.95,
          0.01,
          1,
          "The share of the greatest possible gain that a step must promise; the rest goes to momentum.");

  /** OLMAM's radius, as a share of the Levenberg–Marquardt step's. */
  private static final double RADIUS_SHARE = 1.0 / 16;

  public MomentumLevenbergMarquardt() {
    super(
        "lm-momentum",
        "Levenberg–Marquardt with momentum",
        "Short Levenberg–Marquardt steps that lean towards the last one, which helps to pass poor minima.",
        Takes.PENALTIES,
        Stream.concat(Stream.of(VARIANT, RADIUS, XI), DampedSteps.PARAMETERS.stream()).toList());
  }

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return Objections.unless(settings.changed(VARIANT), "variant=lmam", settings, RADIUS, XI);
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    SymmetricMatrix curvature = objective.newMatrix();
    double[] last = state.vector("last step", objective.size(), 0);
    boolean optimised = !settings.changed(VARIANT);
    double fixedRadius = settings.real(RADIUS) / Math.sqrt(objective.rows());
    double fixedXi = settings.real(XI);
    return new DampedSteps(objective, settings, state) {
      @Override
      void measure(double[] weights, double loss) {
        objective.curvature(weights, curvature);
      }

      @Override
      boolean solve(double shift) {
        if (!curvature.solve(shift, gradient, step)) {
          return false;
        }
        double newtonLength = Math.sqrt(Vectors.dot(gradient, step));
        double lastLength =
            Math.sqrt(curvature.quadraticForm(last) + shift * Vectors.dot(last, last));
        double cosine =
            lastLength > 0 ? Vectors.dot(gradient, last) / (newtonLength * lastLength) : 0;
        double sine = Math.sqrt(Math.max(0, 1 - cosine * cosine));
        double radius = optimised ? RADIUS_SHARE * newtonLength : fixedRadius;
        double xi = optimised ? sine : fixedXi;
        // A last step in line with the new one leaves no side to lean to.
        boolean leans = lastLength > 0 && sine > 1e-6;
        double lean = leans ? radius * Math.sqrt(1 - xi * xi) / sine : 0;
        Vectors.scale((radius * (leans ? xi : 1) - lean * cosine) / newtonLength, step, step);
        Vectors.add(leans ? lean / lastLength : 0, last, step);
        return newtonLength > 0;
      }

      @Override
      boolean accepts(double[] weights, double loss, double[] trial, double trialLoss) {
        boolean accepted = keepsItsPromise(loss, trialLoss);
        if (accepted) {
          Vectors.copy(step, last);
        }
        return accepted;
      }
    };
  }
}
