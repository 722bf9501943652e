package org.perceptronstudio.engine.internal.f64;

import org.perceptronstudio.engine.Activation;

/** Activation functions and their derivatives, on blocks of rows padded to {@code stride}. */
final class Activations {
  private static final double LEAK = (double) Activation.LEAK;

  private Activations() {}

  /** Whether the derivative cannot be had from the output alone. */
  static boolean needsNetInput(Activation activation) {
    return activation == Activation.GAUSSIAN
        || activation == Activation.SINE
        || activation == Activation.COSINE;
  }

  /** Turns net inputs into outputs. */
  static void apply(
      Kernel kernel, Activation activation, double[] x, int rows, int size, int stride) {
    int count = rows * stride;
    switch (activation) {
      case LINEAR -> {}
      case LOGISTIC -> kernel.sigmoid(x, count, 0, 1, -1);
      case TANH -> kernel.sigmoid(x, count, 1, -2, 2);
      case RELU -> kernel.gate(x, x, count, 0);
      case LEAKY_RELU -> kernel.gate(x, x, count, LEAK);
      case SOFTSIGN -> {
        for (int i = 0; i < count; i++) {
          x[i] /= 1 + Math.abs(x[i]);
        }
      }
      case GAUSSIAN -> {
        for (int i = 0; i < count; i++) {
          x[i] *= -x[i];
        }
        kernel.exp(x, count);
      }
      case SINE -> {
        for (int i = 0; i < count; i++) {
          x[i] = (double) StrictMath.sin(x[i]);
        }
      }
      case COSINE -> {
        for (int i = 0; i < count; i++) {
          x[i] = (double) StrictMath.cos(x[i]);
        }
      }
      case SOFTMAX -> softmax(kernel, x, rows, size, stride);
    }
  }

  private static void softmax(Kernel kernel, double[] x, int rows, int size, int stride) {
    for (int row = 0; row < rows * stride; row += stride) {
      double largest = x[largest(x, row, size)];
      for (int i = row; i < row + size; i++) {
        x[i] -= largest;
      }
    }
    kernel.exp(x, rows * stride);
    for (int row = 0; row < rows * stride; row += stride) {
      double sum = 0;
      for (int i = row; i < row + size; i++) {
        sum += x[i];
      }
      kernel.scale(1 / sum, x, row, x, row, stride);
    }
  }

  /** The index of the largest of {@code size} values. */
  static int largest(double[] x, int start, int size) {
    int best = start;
    for (int i = start + 1; i < start + size; i++) {
      best = x[i] > x[best] ? i : best;
    }
    return best;
  }

  /** Turns derivatives by the outputs {@code y} into derivatives by the net inputs. */
  static void chain(
      Kernel kernel,
      Activation activation,
      double[] delta,
      double[] y,
      double[] net,
      int rows,
      int size,
      int stride) {
    int count = rows * stride;
    switch (activation) {
      case LINEAR -> {}
      case LOGISTIC -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= y[i] * (1 - y[i]);
        }
      }
      case TANH -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= 1 - y[i] * y[i];
        }
      }
      case RELU -> kernel.gate(delta, y, count, 0);
      case LEAKY_RELU -> kernel.gate(delta, y, count, LEAK);
      case SOFTSIGN -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= (1 - Math.abs(y[i])) * (1 - Math.abs(y[i]));
        }
      }
      case GAUSSIAN -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= -2 * net[i] * y[i];
        }
      }
      case SINE -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= (double) StrictMath.cos(net[i]);
        }
      }
      case COSINE -> {
        for (int i = 0; i < count; i++) {
          delta[i] *= (double) -StrictMath.sin(net[i]);
        }
      }
      case SOFTMAX -> chainSoftmax(delta, y, rows, size, stride);
    }
  }

  private static void chainSoftmax(double[] delta, double[] y, int rows, int size, int stride) {
    for (int row = 0; row < rows * stride; row += stride) {
      double mean = 0;
      for (int i = row; i < row + size; i++) {
        mean += delta[i] * y[i];
      }
      for (int i = row; i < row + size; i++) {
        delta[i] = y[i] * (delta[i] - mean);
      }
    }
  }
}
