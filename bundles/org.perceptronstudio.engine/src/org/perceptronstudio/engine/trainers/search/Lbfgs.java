package org.perceptronstudio.engine.trainers.search;

import java.util.List;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;

/** Limited-memory BFGS (Liu and Nocedal, 1989), with their scaling of the starting matrix. */
public final class Lbfgs extends SearchMethod {
  private static final int PAIRS = 10;
  private static final Parameter MEMORY =
      new Parameter(
          "memory",
          "Steps remembered",
          "How many past steps shape the next direction.",
          Parameter.Type.INTEGER,
          String.valueOf(PAIRS),
          1,
          1000,
          List.of());

  public Lbfgs() {
    super(
        "lbfgs",
        "Limited-memory BFGS",
        Family.QUASI_NEWTON,
        "BFGS from the last few steps only. A good batch method for networks too large for a matrix.",
        Takes.PENALTIES,
        LOOSE,
        MEMORY);
  }

  @Override
  public long memory(long weights) {
    return vectors(2 * PAIRS + SEARCH_VECTORS, weights);
  }

  @Override
  public long memory(Network network, int rows, Settings settings) {
    return vectors(2 * settings.integer(MEMORY) + SEARCH_VECTORS, network.freeIndices().length);
  }

  @Override
  protected Directions directions(Objective objective, Settings settings, State state) {
    return new LimitedMemory(objective.size(), settings.integer(MEMORY), true, state);
  }
}
