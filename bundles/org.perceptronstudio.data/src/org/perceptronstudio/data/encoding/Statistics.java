package org.perceptronstudio.data.encoding;

import org.perceptronstudio.data.Column;

/**
 * A column's values over some rows.
 *
 * @param present how many of the rows have a value; the figures are NaN if none has
 */
public record Statistics(
    int present, double mean, double deviation, double lowest, double highest) {
  /** Over the rows that lie {@code lag} before the given ones. */
  public static Statistics of(Column column, int[] rows, int lag) {
    int present = 0;
    double sum = 0;
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    for (int row : rows) {
      double value = column.value(row - lag);
      if (!Double.isNaN(value)) {
        present++;
        sum += value;
        lowest = value < lowest ? value : lowest;
        highest = value > highest ? value : highest;
      }
    }
    if (present == 0) {
      return new Statistics(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    double mean = sum / present;
    // Measured in ranges, so that neither huge nor tiny numbers lose their squares.
    double range = highest > lowest ? highest - lowest : 1;
    double squares = 0;
    for (int row : rows) {
      double distance = (column.value(row - lag) - mean) / range;
      squares += Double.isNaN(distance) ? 0 : distance * distance;
    }
    return new Statistics(
        present,
        mean,
        highest > lowest ? range * Math.sqrt(squares / present) : 0,
        lowest,
        highest);
  }
}
