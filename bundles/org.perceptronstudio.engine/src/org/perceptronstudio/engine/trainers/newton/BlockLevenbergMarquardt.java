package org.perceptronstudio.engine.trainers.newton;

import java.util.stream.IntStream;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Objective;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;

/**
 * Levenberg–Marquardt on Wang and Lin's (1998) block Hessian: one diagonal block for each layer,
 * solved by itself. The blocks are those of the Gauss–Newton matrix, and share one μ. Each corrects
 * the whole error, so together they can jump to the far side of a valley and gain almost nothing; a
 * step must therefore keep part of its promise.
 */
public final class BlockLevenbergMarquardt extends CurvatureMethod {
  public BlockLevenbergMarquardt() {
    super(
        "lm-block",
        "Block Levenberg–Marquardt",
        "Levenberg–Marquardt with one matrix for each layer. Epochs are cheaper, but more are needed.",
        Takes.PENALTIES,
        DampedSteps.PARAMETERS);
  }

  private static IntStream blockSizes(Network network) {
    return IntStream.rangeClosed(1, network.topology().outputLayer()).map(network::freeWeightsIn);
  }

  /** All blocks are summed in one array. */
  @Override
  protected int matrixSize(Network network) {
    return (int) Math.sqrt(blockSizes(network).mapToLong(size -> (long) size * size).sum());
  }

  @Override
  public long memory(Network network, int rows, Settings settings) {
    return blockSizes(network).mapToLong(Curvatures::memory).sum();
  }

  @Override
  public Trainer start(Objective objective, Settings settings, State state) {
    SymmetricMatrix[] blocks =
        blockSizes(objective.network())
            .mapToObj(objective::newMatrix)
            .toArray(SymmetricMatrix[]::new);
    double[] part = new double[objective.size()];
    return new DampedSteps(objective, settings, state) {
      @Override
      void measure(double[] weights, double loss) {
        objective.curvature(weights, blocks);
      }

      @Override
      boolean solve(double shift) {
        int first = 0;
        for (SymmetricMatrix block : blocks) {
          System.arraycopy(gradient, first, part, 0, block.size());
          if (!block.solve(shift, part, part)) {
            return false;
          }
          System.arraycopy(part, 0, step, first, block.size());
          first += block.size();
        }
        return true;
      }

      @Override
      boolean accepts(double[] weights, double loss, double[] trial, double trialLoss) {
        return keepsItsPromise(loss, trialLoss);
      }
    };
  }
}
