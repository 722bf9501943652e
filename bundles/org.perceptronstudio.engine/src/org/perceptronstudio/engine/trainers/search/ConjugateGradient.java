package org.perceptronstudio.engine.trainers.search;

import java.util.List;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/**
 * Nonlinear conjugate gradients, with the β of Polak and Ribière (1969), Fletcher and Reeves
 * (1964), Hestenes and Stiefel (1952), Dai and Yuan (1999), or Fletcher's (1987) conjugate descent.
 * Powell's (1977) restarts keep Beale's third term; he used them with the β of Hestenes and
 * Stiefel.
 */
public final class ConjugateGradient extends SearchMethod {
  private static final Parameter BETA =
      Parameter.choice(
          "beta",
          "Formula for β",
          List.of(
              "polak-ribiere",
              "fletcher-reeves",
              "hestenes-stiefel",
              "dai-yuan",
              "conjugate-descent"),
          "How much of the last direction goes into the next.");
  private static final Parameter RESTART =
      Parameter.choice(
          "restart",
          "Restarts",
          List.of("periodic", "powell-beale"),
          "Start afresh after as many epochs as there are weights, or also when successive gradients are far from orthogonal.");

  /** Powell's limit on the overlap of gradients, and on a slope's departure from −‖g‖². */
  private static final double TOLERANCE = 0.2;

  public ConjugateGradient() {
    super(
        "cg",
        "Conjugate gradient",
        Family.CONJUGATE_GRADIENT,
        "Line searches along directions that do not undo each other. Needs little memory.",
        Takes.PENALTIES,
        TIGHT,
        BETA,
        RESTART);
  }

  @Override
  public long memory(long weights) {
    return vectors(5 + SEARCH_VECTORS, weights);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    return new Conjugates(objective.size(), settings.text(BETA), settings.changed(RESTART), state);
  }

  private static final class Conjugates implements Directions {
    private final String formula;
    private final boolean powell;
    private final double[] lastDirection;
    private final double[] lastGradient;
    private final double[] lastChange;
    private final double[] restartDirection;
    private final double[] restartChange;
    private final State.Scalar sinceRestart;

    Conjugates(int size, String formula, boolean powell, State state) {
      this.formula = formula;
      this.powell = powell;
      lastDirection = state.vector("last direction", size, 0);
      lastGradient = state.vector("last gradient", size, 0);
      lastChange = state.vector("last gradient change", size, 0);
      restartDirection = state.vector("restart direction", size, 0);
      restartChange = state.vector("restart gradient change", size, 0);
      sinceRestart = state.scalar("steps since restart", 0);
    }

    @Override
    public void propose(double[] weights, double[] gradient, double[] direction) {
      if (!powell && sinceRestart.get() >= gradient.length) {
        sinceRestart.set(0);
      }
      Vectors.scale(-1, gradient, direction);
      if (sinceRestart.get() > 0) {
        Vectors.add(beta(gradient), lastDirection, direction);
        if (powell && !addThirdTerm(gradient, direction)) {
          Vectors.copy(lastDirection, restartDirection);
          Vectors.copy(lastChange, restartChange);
          sinceRestart.set(1);
        }
      }
      Vectors.copy(direction, lastDirection);
      Vectors.copy(gradient, lastGradient);
    }

    private double beta(double[] gradient) {
      double square = Vectors.dot(gradient, gradient);
      return switch (formula) {
        case "fletcher-reeves" -> square / Vectors.dot(lastGradient, lastGradient);
        case "hestenes-stiefel" ->
            Vectors.dot(gradient, lastChange) / Vectors.dot(lastDirection, lastChange);
        case "dai-yuan" -> square / Vectors.dot(lastDirection, lastChange);
        case "conjugate-descent" -> -square / Vectors.dot(lastDirection, lastGradient);
        default -> Vectors.dot(gradient, lastChange) / Vectors.dot(lastGradient, lastGradient);
      };
    }

    /** Returns false, leaving the direction as it is, if it is time to restart. */
    private boolean addThirdTerm(double[] gradient, double[] direction) {
      double square = Vectors.dot(gradient, gradient);
      if (sinceRestart.get() == 1
          || sinceRestart.get() >= gradient.length
          || Math.abs(Vectors.dot(gradient, lastGradient)) >= TOLERANCE * square) {
        return false;
      }
      double gamma =
          Vectors.dot(gradient, restartChange) / Vectors.dot(restartDirection, restartChange);
      double slope =
          Vectors.dot(gradient, direction) + gamma * Vectors.dot(gradient, restartDirection);
      boolean downhill = Math.abs(slope + square) <= TOLERANCE * square;
      if (downhill) {
        Vectors.add(gamma, restartDirection, direction);
      }
      return downhill;
    }

    @Override
    public void learn(double[] step, double[] change) {
      Vectors.copy(change, lastChange);
      sinceRestart.set(sinceRestart.get() + 1);
    }

    @Override
    public boolean forget() {
      return sinceRestart.reset();
    }

    @Override
    public boolean isScaled() {
      return false;
    }
  }
}
