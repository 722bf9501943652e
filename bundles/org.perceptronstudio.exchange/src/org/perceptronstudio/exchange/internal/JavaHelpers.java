package org.perceptronstudio.exchange.internal;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;

/** The private methods that an exported Java class gets if it needs them. */
final class JavaHelpers {
  static final String REQUIRE =
      """

        private static void require(int count, String[] names) {
          if (count != names.length) {
            throw new IllegalArgumentException("Expected " + java.util.Arrays.toString(names));
          }
        }
      """;

  static final String ADD =
      """

        /** The weights have one row for each unit of the source. */
        private static void add(double[] source, double[] weights, double[] sums) {
          for (int i = 0; i < source.length; i++) {
            for (int j = 0; j < sums.length; j++) {
              sums[j] += source[i] * weights[i * sums.length + j];
            }
          }
        }
      """;

  static final String LABEL_LOOKUP =
      """

        private static java.util.Map<String, Integer> indexLabels() {
          java.util.Map<String, Integer> units = new java.util.HashMap<>();
          for (int unit = 0, column = 0; unit < LABELS.length; unit++) {
            units.put(key(column, LABELS[unit]), unit);
            column += LABELS[unit].isEmpty() ? 1 : 0;
          }
          return units;
        }

        /** Padding, case and the spelling of a number make no difference. */
        private static String key(int column, String label) {
          String text = label == null ? "" : label.trim().toLowerCase(java.util.Locale.ROOT);
          if (!text.isEmpty() && text.charAt(0) <= '9' && text.matches("[-+]?\\\\d+(\\\\.\\\\d+)?(e[-+]?\\\\d{1,3})?")) {
            text = new java.math.BigDecimal(text).stripTrailingZeros().toPlainString();
          }
          return column + ":" + text;
        }
      """;

  static final String EITHER_OR =
      """

        private static void eitherOr(double score, double[] answers, int at) {
          answers[at + 1] = Math.max(0, Math.min(1, score));
          answers[at] = 1 - answers[at + 1];
        }
      """;

  static final String SHARES =
      """

        private static void shares(double[] scores, int from, int count, double[] answers, int at) {
          double sum = 0;
          for (int i = 0; i < count; i++) {
            answers[at + i] = Math.max(scores[from + i], %s);
            sum += answers[at + i];
          }
          for (int i = 0; i < count; i++) {
            answers[at + i] /= sum;
          }
        }
      """
          .formatted(TargetCode.LEAST_SCORE);

  static final String SPLIT =
      """

        /** Long tables are kept as text, since a class's initialiser may not exceed 64 KB. */
        private static String[] split(String terminator, String... pieces) {
          String[] items = String.join("", pieces).split(terminator, -1);
          return java.util.Arrays.copyOf(items, items.length - 1);
        }
      """;

  static final String PARSE =
      """

        private static double[] parse(String[] numbers) {
          return java.util.Arrays.stream(numbers).mapToDouble(Double::parseDouble).toArray();
        }
      """;

  private static final String SOFTMAX =
      """

        private static void softmax(double[] x) {
          double largest = x[0];
          for (double value : x) {
            largest = Math.max(largest, value);
          }
          double sum = 0;
          for (int i = 0; i < x.length; i++) {
            x[i] = Math.exp(x[i] - largest);
            sum += x[i];
          }
          for (int i = 0; i < x.length; i++) {
            x[i] /= sum;
          }
        }
      """;

  private JavaHelpers() {}

  static String name(Activation activation) {
    return Pattern.compile("-(.)")
        .matcher(activation.id())
        .replaceAll(hyphen -> hyphen.group(1).toUpperCase(Locale.ROOT));
  }

  static String activation(Activation activation) {
    return switch (activation) {
      case LINEAR -> "";
      case LOGISTIC -> each(activation, "1 / (1 + Math.exp(-x))");
      case TANH -> each(activation, "Math.tanh(x)");
      case SOFTSIGN -> each(activation, "x / (1 + Math.abs(x))");
      case RELU -> each(activation, "Math.max(x, 0)");
      case LEAKY_RELU -> each(activation, "x > 0 ? x : " + Activation.LEAK + " * x");
      case GAUSSIAN -> each(activation, "Math.exp(-x * x)");
      case SINE -> each(activation, "Math.sin(x)");
      case COSINE -> each(activation, "Math.cos(x)");
      case SOFTMAX -> SOFTMAX;
      case THRESHOLD, THRESHOLD_BIPOLAR ->
          each(activation, "x >= 0 ? 1 : " + (int) activation.lowest());
      case PDELU ->
          each(
              activation,
              "x > 0 ? x : "
                  + Activation.PDELU_ALPHA
                  + " * (Math.pow(Math.max(0, 1 + x / "
                  + Activation.PDELU_POWER
                  + "), "
                  + Activation.PDELU_POWER
                  + ") - 1)");
      case STEPWISE_LOGISTIC, STEPWISE_TANH -> each(activation, stepwise(activation));
    };
  }

  private static String stepwise(Activation activation) {
    double[] points = activation.breakPoints();
    double[] values = activation.breakValues();
    StringJoiner pieces = new StringJoiner("\n          : ");
    pieces.add("x < " + points[0] + " ? " + activation.lowest());
    for (int i = 1; i < points.length; i++) {
      double slope = (values[i] - values[i - 1]) / (points[i] - points[i - 1]);
      pieces.add("x < " + points[i] + " ? " + slope + " * x + " + (values[i] - slope * points[i]));
    }
    return pieces.add(String.valueOf(activation.highest())).toString();
  }

  private static String each(Activation activation, String formula) {
    return """

          private static void %s(double[] layer) {
            for (int i = 0; i < layer.length; i++) {
              double x = layer[i];
              layer[i] = %s;
            }
          }
        """
        .formatted(name(activation), formula);
  }
}
