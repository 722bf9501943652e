package org.perceptronstudio.engine.trainers.newton;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Amari's (1998) natural gradient in batch form, Δw = −rate · (F + damping · I)⁻¹ g. For these
 * losses the Fisher matrix F over the training inputs is the Gauss–Newton matrix (Martens, 2020).
 */
public final class NaturalGradient extends CurvatureMethod {
  private static final Parameter RATE = rate(0.1);
  private static final Parameter DAMPING =
      Parameter.real(
          "damping",
          "Damping",
          0.001,
          1e-15,
          1000,
          "Added to the Fisher matrix's diagonal, which keeps the steps finite.");

  public NaturalGradient() {
    super(
        "natural-gradient",
        "Natural gradient",
        "Steepest descent measured by the change in the outputs, not in the weights. Crosses plateaus quickly.",
        Takes.PENALTIES,
        List.of(RATE, DAMPING));
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    SymmetricMatrix fisher = objective.newMatrix();
    double[] gradient = new double[objective.size()];
    double[] direction = new double[objective.size()];
    double rate = settings.real(RATE);
    double damping = settings.real(DAMPING);
    return (weights, random) -> {
      double loss = objective.gradient(weights, gradient);
      objective.curvature(weights, fisher);
      Curvatures.solveDownhill(fisher, damping, damping, gradient, direction);
      Vectors.add(rate, direction, weights);
      return loss;
    };
  }
}
