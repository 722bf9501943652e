package org.perceptronstudio.data.encoding;

import java.util.List;

/**
 * How one target column corresponds to outputs of a network. For a number, centre + scale · output
 * is its value. For classes it is a score, 1 for the right class and 0 for the others; two classes
 * may share one unit, which then scores the second.
 *
 * @param labels the classes; empty for a number
 */
public record TargetCode(
    String column, List<String> labels, int units, double centre, double scale) {
  /** Scores are raised to this before they are divided by their sum. */
  public static final double LEAST_SCORE = 1e-30;

  public boolean isClass() {
    return !labels.isEmpty();
  }

  /** Whether two classes share one unit. */
  public boolean isFlag() {
    return labels.size() == 2 && units == 1;
  }

  /** How many numbers an answer has: the value, or a probability for each class. */
  public int answers() {
    return Math.max(1, labels.size());
  }

  /** Writes the wanted outputs for a number or a class index; NaN for an unknown class. */
  void encode(double raw, double[] targets, int at) {
    for (int unit = 0; unit < units; unit++) {
      double score = !isClass() || isFlag() ? raw : raw == unit ? 1 : 0;
      targets[at + unit] = isClass() && raw < 0 ? Double.NaN : (score - centre) / scale;
    }
  }

  double score(double output) {
    return centre + scale * output;
  }

  /** The class with the highest score; the first of several. */
  int classOf(double[] outputs, int at) {
    if (isFlag()) {
      return score(outputs[at]) > 0.5 ? 1 : 0;
    }
    int best = 0;
    for (int unit = 1; unit < units; unit++) {
      best = outputs[at + unit] > outputs[at + best] ? unit : best;
    }
    return best;
  }

  void answer(double[] outputs, int at, double[] answers, int to) {
    if (!isClass()) {
      answers[to] = score(outputs[at]);
    } else if (isFlag()) {
      answers[to + 1] = Math.clamp(score(outputs[at]), 0, 1);
      answers[to] = 1 - answers[to + 1];
    } else {
      double sum = 0;
      for (int unit = 0; unit < units; unit++) {
        answers[to + unit] = Math.max(score(outputs[at + unit]), LEAST_SCORE);
        sum += answers[to + unit];
      }
      for (int unit = 0; unit < units; unit++) {
        answers[to + unit] /= sum;
      }
    }
  }

  /**
   * What an error of 1 in an output is in the file's units. Named classes count as they are coded.
   */
  double errorUnit() {
    if (!isClass()) {
      return scale;
    }
    double distance =
        isFlag() ? LabelIndex.number(labels.get(1)) - LabelIndex.number(labels.get(0)) : Double.NaN;
    return Double.isNaN(distance) ? 1 : scale * distance;
  }
}
