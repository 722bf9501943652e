package org.perceptronstudio.engine.internal.f64;

import java.util.Arrays;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.internal.Wide;
import org.perceptronstudio.engine.internal.f64.PackedNetwork.Stage;

/** Compares a pass's outputs with the targets: the loss, and its first and second derivatives. */
final class OutputError {
  private final Loss loss;
  private final boolean softmax;
  private final int size;
  private final int stride;
  private final @Wide double[] targets;
  private final @Wide double[] importance;

  OutputError(Loss loss, Stage output, Samples samples) {
    this.loss = loss;
    softmax = output.activation() == Activation.SOFTMAX;
    size = output.size();
    stride = output.stride();
    targets = samples.targets();
    importance = samples.importance();
  }

  /** Cross-entropy is differentiated by the net inputs, which stays exact when outputs saturate. */
  boolean isByNetInput() {
    return loss == Loss.CROSS_ENTROPY;
  }

  /**
   * Returns the loss of one row of a pass, and sets its output deltas; both times {@code share}.
   *
   * @param sample the row's index among the samples
   */
  @Wide
  double compare(Pass pass, int row, int sample, @Wide double share) {
    @Wide double factor = share * importance(sample);
    double[] outputs = pass.outputs();
    double[] deltas = pass.outputDeltas();
    int at = row * stride;
    @Wide double sum = 0;
    for (int unit = 0; unit < size; unit++) {
      @Wide double error = outputs[at + unit] - targets[sample * size + unit];
      @Wide double slope = loss == Loss.HUBER ? Math.max(-1, Math.min(1, error)) : error;
      deltas[at + unit] = (double) (factor * slope);
      sum += slope * (error - slope / 2);
    }
    return factor * (loss == Loss.CROSS_ENTROPY ? crossEntropy(pass, at, sample * size) : sum);
  }

  /** Takes logarithms only of the likeliest outcome, whose probability cannot underflow. */
  private @Wide double crossEntropy(Pass pass, int at, int targetAt) {
    double[] p = pass.outputs();
    double[] net = pass.outputNetInputs();
    @Wide double sum = 0;
    if (softmax) {
      int top = Activations.largest(net, at, size);
      for (int unit = 0; unit < size; unit++) {
        sum += targets[targetAt + unit] * (net[top] - net[at + unit]);
      }
      return sum - StrictMath.log(p[top]);
    }
    for (int unit = 0; unit < size; unit++) {
      double z = net[at + unit];
      double likelier = Math.max(p[at + unit], 1 - p[at + unit]);
      sum += Math.max(z, 0) - targets[targetAt + unit] * z - StrictMath.log(likelier);
    }
    return sum;
  }

  /** Sets a row's output deltas to pick out one output. */
  void select(Pass pass, int row, int unit, double value) {
    Arrays.fill(pass.outputDeltas(), row * stride, row * stride + size, 0);
    pass.outputDeltas()[row * stride + unit] = value;
  }

  /**
   * Sets a row's output deltas to row {@code unit} of a matrix S for which SᵀS is the loss's
   * curvature. Huber's loss has none in its tails, so there it is reweighted least squares.
   */
  void selectCurvature(Pass pass, int row, int sample, int unit) {
    double[] outputs = pass.outputs();
    double y = outputs[row * stride + unit];
    @Wide
    double curvature =
        switch (loss) {
          case MSE -> 1;
          case HUBER -> 1 / Math.max(1, Math.abs(y - targets[sample * size + unit]));
          case CROSS_ENTROPY -> softmax ? y : y * (1 - y);
        };
    double root = (double) Math.sqrt(curvature * importance(sample));
    select(pass, row, unit, root);
    if (softmax && loss == Loss.CROSS_ENTROPY) {
      for (int i = row * stride; i < row * stride + size; i++) {
        pass.outputDeltas()[i] -= root * outputs[i];
      }
    }
  }

  private @Wide double importance(int sample) {
    return importance.length == 0 ? 1 : importance[sample];
  }
}
