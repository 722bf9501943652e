package org.perceptronstudio.engine;

/**
 * Rows of numbers to learn from. The arrays are shared, not copied, and never written.
 *
 * @param inputs row by row
 * @param targets row by row
 * @param importance each row's factor in the loss, or empty if all count alike
 */
public record Samples(int rows, double[] inputs, double[] targets, double[] importance) {
  public Samples(int rows, double[] inputs, double[] targets) {
    this(rows, inputs, targets, new double[0]);
  }

  /** One row's factor in the loss. */
  public double importance(int row) {
    return importance.length == 0 ? 1 : importance[row];
  }
}
