package org.perceptronstudio.engine.trainers.search;

import java.util.Arrays;
import org.perceptronstudio.engine.internal.Vectors;
import org.perceptronstudio.engine.training.State;

/** The BFGS direction from the last few steps, by Nocedal's (1980) two loops. */
final class LimitedMemory implements Directions {
  private final double[][] steps;
  private final double[][] changes;
  private final double[] curvatures;
  private final double[] shares;
  private final State.Scalar learnt;
  private final boolean scaled;

  /**
   * @param scaled whether the starting matrix is sᵀy / yᵀy times the identity, or the identity
   */
  LimitedMemory(int size, int pairs, boolean scaled, State state) {
    this.scaled = scaled;
    steps = new double[pairs][];
    changes = new double[pairs][];
    Arrays.setAll(steps, pair -> state.vector("step " + pair, size, 0));
    Arrays.setAll(changes, pair -> state.vector("gradient change " + pair, size, 0));
    curvatures = state.vector("curvatures", pairs, 0);
    shares = new double[pairs];
    learnt = state.scalar("steps learnt", 0);
  }

  @Override
  public void propose(double[] weights, double[] gradient, double[] direction) {
    int end = (int) learnt.get();
    int first = Math.max(0, end - steps.length);
    Vectors.scale(-1, gradient, direction);
    for (int time = end - 1; time >= first; time--) {
      int pair = time % steps.length;
      shares[pair] = Vectors.dot(steps[pair], direction) / curvatures[pair];
      Vectors.add(-shares[pair], changes[pair], direction);
    }
    if (isScaled()) {
      int newest = (end - 1) % steps.length;
      Vectors.scale(
          curvatures[newest] / Vectors.dot(changes[newest], changes[newest]), direction, direction);
    }
    for (int time = first; time < end; time++) {
      int pair = time % steps.length;
      Vectors.add(
          shares[pair] - Vectors.dot(changes[pair], direction) / curvatures[pair],
          steps[pair],
          direction);
    }
  }

  @Override
  public void learn(double[] step, double[] change) {
    double curvature = Vectors.dot(step, change);
    if (curvature > 0) {
      int pair = (int) learnt.get() % steps.length;
      Vectors.copy(step, steps[pair]);
      Vectors.copy(change, changes[pair]);
      curvatures[pair] = curvature;
      learnt.set(learnt.get() + 1);
    }
  }

  @Override
  public boolean forget() {
    return learnt.reset();
  }

  @Override
  public boolean isScaled() {
    return scaled && learnt.get() > 0;
  }
}
