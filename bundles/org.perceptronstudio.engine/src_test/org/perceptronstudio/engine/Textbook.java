package org.perceptronstudio.engine;

import java.util.Arrays;

/** Networks and losses written straight from their definitions, to check the engine against. */
final class Textbook {
  private Textbook() {}

  static double[] outputs(Network network, double[] inputs) {
    Topology topology = network.topology();
    double[] weights = network.weights();
    double[][] values = new double[topology.layers().size()][];
    values[0] = inputs;
    for (int layer = 1; layer < values.length; layer++) {
      int size = topology.size(layer);
      int biases = topology.biasOffset(layer);
      double[] net = Arrays.copyOfRange(weights, biases, biases + size);
      for (int link : topology.linksInto(layer)) {
        double[] source = values[topology.links().get(link).source()];
        for (int i = 0; i < source.length * size; i++) {
          net[i % size] += source[i / size] * weights[topology.linkOffset(link) + i];
        }
      }
      double gain = topology.gain(layer);
      Arrays.setAll(net, i -> gain * net[i]);
      Activation activation = topology.activation(layer);
      values[layer] = Arrays.stream(net).map(x -> activate(activation, x, net)).toArray();
    }
    return values[values.length - 1];
  }

  private static double activate(Activation activation, double x, double[] layer) {
    return switch (activation) {
      case LINEAR -> x;
      case LOGISTIC -> 1 / (1 + Math.exp(-x));
      case TANH -> Math.tanh(x);
      case SOFTSIGN -> x / (1 + Math.abs(x));
      case RELU -> Math.max(0, x);
      case LEAKY_RELU -> Math.max(0.01 * x, x);
      case GAUSSIAN -> Math.exp(-x * x);
      case SINE -> Math.sin(x);
      case COSINE -> Math.cos(x);
      case THRESHOLD -> x >= 0 ? 1 : 0;
      case THRESHOLD_BIPOLAR -> x >= 0 ? 1 : -1;
      case PDELU -> x > 0 ? x : Math.pow(Math.max(0, 1 + (1 - 0.9) * x), 1 / (1 - 0.9)) - 1;
      case STEPWISE_TANH -> stepwise(x);
      case STEPWISE_LOGISTIC -> (1 + stepwise(x / 2)) / 2;
      case SOFTMAX -> Math.exp(x) / Arrays.stream(layer).map(Math::exp).sum();
    };
  }

  /** The break points are FANN's. */
  private static double stepwise(double x) {
    double[] points = {0, 0.549306144, 1.472219490, 2.646652412};
    double[] values = {0, 0.5, 0.9, 0.99};
    for (int i = 1; i < points.length; i++) {
      if (Math.abs(x) < points[i]) {
        double share = (Math.abs(x) - points[i - 1]) / (points[i] - points[i - 1]);
        return Math.signum(x) * (values[i - 1] + share * (values[i] - values[i - 1]));
      }
    }
    return Math.signum(x);
  }

  static double meanLoss(Network network, Samples samples, Loss loss) {
    Topology topology = network.topology();
    boolean softmax = topology.activation(topology.outputLayer()) == Activation.SOFTMAX;
    int width = topology.inputs();
    double sum = 0;
    for (int row = 0; row < samples.rows(); row++) {
      double[] y =
          outputs(network, Arrays.copyOfRange(samples.inputs(), row * width, (row + 1) * width));
      double importance = samples.importance().length == 0 ? 1 : samples.importance()[row];
      for (int unit = 0; unit < y.length; unit++) {
        double t = samples.targets()[row * y.length + unit];
        double error = Math.abs(y[unit] - t);
        sum +=
            importance
                * switch (loss) {
                  case MSE -> error * error / 2;
                  case HUBER -> error <= 1 ? error * error / 2 : error - 0.5;
                  case CROSS_ENTROPY ->
                      t == 1 ? -Math.log(y[unit]) : softmax ? 0 : -Math.log1p(-y[unit]);
                };
      }
    }
    return sum / samples.rows();
  }
}
