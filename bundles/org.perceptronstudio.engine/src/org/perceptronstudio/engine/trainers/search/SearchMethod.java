package org.perceptronstudio.engine.trainers.search;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.trainers.support.Point;
import org.perceptronstudio.engine.trainers.support.Stalling;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/** A method that searches along one direction in each epoch. */
public abstract class SearchMethod extends Method {
  /** For directions of about the right length, any step that is not far too short will do. */
  protected static final double LOOSE = 0.9;

  /** For directions that rely on the last search having been nearly exact. */
  protected static final double TIGHT = 0.1;

  /** The vectors that the search itself needs. */
  protected static final int SEARCH_VECTORS = 6;

  private final double slopeLeft;

  protected SearchMethod(
      String id,
      String title,
      Family family,
      String help,
      Takes takes,
      double slopeLeft,
      Parameter... own) {
    super(id, title, family, help, takes, LineSearch.parameters(slopeLeft, own));
    this.slopeLeft = slopeLeft;
  }

  protected abstract Directions directions(Objective objective, Settings settings, State state);

  @Override
  protected Optional<String> ownObjection(Network network, Loss loss, Settings settings) {
    return LineSearch.objection(settings, slopeLeft);
  }

  @Override
  public final Trainer start(Objective objective, Settings settings, State state) {
    return new Descent(
        objective,
        directions(objective, settings, state),
        new LineSearch(objective, settings),
        state);
  }

  private static final class Descent extends Stalling {
    /** A first trial is at most this many times as long as the last step. */
    private static final double REACH = 10;

    private final Directions directions;
    private final LineSearch search;
    private final Point point;
    private final State.Scalar lastPromise;
    private final State.Scalar lastLength;
    private final double[] direction;
    private final double[] change;

    Descent(Objective objective, Directions directions, LineSearch search, State state) {
      this.directions = directions;
      this.search = search;
      point = new Point(objective, state);
      lastPromise = state.scalar("last step times slope", 0);
      lastLength = state.scalar("last step's length", 0);
      direction = new double[objective.size()];
      change = new double[objective.size()];
    }

    @Override
    public double epoch(double[] weights, RandomGenerator random) {
      point.begin(weights);
      if (!descend(weights) && !(directions.forget() && descend(weights))) {
        stall("the line search finds no lower loss");
      }
      return point.loss();
    }

    private boolean descend(double[] weights) {
      directions.propose(weights, point.gradient(), direction);
      double slope = Vectors.dot(point.gradient(), direction);
      double length = Vectors.norm(direction);
      double step =
          slope < 0
              ? search.search(weights, point.loss(), slope, direction, guess(slope, length))
              : 0;
      lastPromise.set(step * slope);
      lastLength.set(step == 0 ? 0 : step * length);
      if (step == 0) {
        return false;
      }
      Vectors.scale(step, direction, direction);
      Vectors.combine(search.gradient(), -1, point.gradient(), change);
      directions.learn(direction, change);
      Vectors.copy(search.position(), weights);
      point.set(search.loss(), search.gradient());
      return true;
    }

    /** Expects twice the last step's gain, so that steps can grow even under backtracking. */
    private double guess(double slope, double length) {
      if (directions.isScaled()) {
        return 1;
      }
      return lastLength.get() == 0
          ? Math.min(1, 1 / length)
          : Math.min(2 * lastPromise.get() / slope, REACH * lastLength.get() / length);
    }
  }
}
