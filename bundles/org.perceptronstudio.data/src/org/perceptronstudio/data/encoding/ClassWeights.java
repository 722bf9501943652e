package org.perceptronstudio.data.encoding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.prepare.ColumnNames;

/** How much each class counts in the loss. Scaled so that the training rows average 1. */
public final class ClassWeights {
  private final Encoding encoding;

  /** By class; empty if all count alike. */
  private final double[] weights;

  /**
   * @param text empty, {@code balanced}, or pairs such as {@code yes=3,no=1}
   */
  public ClassWeights(String text, Encoding encoding, EncodedRows training) throws DataException {
    this.encoding = encoding;
    if (text.isBlank()) {
      weights = new double[0];
      return;
    }
    List<TargetCode> targets = encoding.targets();
    if (!encoding.exclusive() && !(targets.size() == 1 && targets.get(0).isClass())) {
      throw new DataException("Class weights need one target with classes.");
    }
    List<String> classes = encoding.exclusive() ? encoding.outputNames() : targets.get(0).labels();
    double[] counts = new double[classes.size()];
    classesOf(training).forEach(index -> counts[index]++);
    weights =
        text.strip().equals("balanced")
            ? Arrays.stream(counts).map(count -> 1 / Math.max(1, count)).toArray()
            : parse(text, classes);
    double total = IntStream.range(0, counts.length).mapToDouble(i -> counts[i] * weights[i]).sum();
    Arrays.setAll(weights, i -> weights[i] * training.rows() / total);
  }

  private static double[] parse(String text, List<String> classes) throws DataException {
    double[] given = new double[classes.size()];
    Arrays.fill(given, 1);
    LabelIndex index = new LabelIndex(classes);
    for (String pair : text.split(",")) {
      int sign = pair.lastIndexOf('=');
      int label = sign < 0 ? -1 : index.find(pair.substring(0, sign));
      double weight = LabelIndex.number(pair.substring(sign + 1).strip());
      if (label < 0 || !(weight > 0 && weight < 1e12)) {
        throw new DataException(
            "The class weight '"
                + pair
                + "' must be 'balanced', or CLASS=NUMBER with a number above 0 and one of "
                + ColumnNames.list(classes)
                + ".");
      }
      given[label] = weight;
    }
    return given;
  }

  /** One factor per row, or none if all count alike. */
  public double[] of(EncodedRows rows) {
    return weights.length == 0
        ? weights
        : classesOf(rows).mapToDouble(index -> weights[index]).toArray();
  }

  private IntStream classesOf(EncodedRows rows) {
    int units = encoding.outputUnits();
    return IntStream.range(0, rows.rows())
        .mapToObj(row -> encoding.classes(rows.targets(), row * units))
        .mapToInt(
            chosen ->
                encoding.exclusive()
                    ? IntStream.range(0, units).map(i -> i * chosen[i]).sum()
                    : chosen[0]);
  }
}
