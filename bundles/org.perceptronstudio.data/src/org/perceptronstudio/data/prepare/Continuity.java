package org.perceptronstudio.data.prepare;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.DataException;

/** Follows a series row by row, and counts how many rows in a row have come without a gap. */
public final class Continuity {
  /** A step this many times the usual one is a gap; months of 28 and 31 days are not. */
  private static final double GAP = 1.5;

  private final double timeStep;
  private double previousTime = Double.NaN;
  private String previousSeries = "";
  private int run;

  /**
   * @param timeStep the usual time between rows, or 0 where there is no time column
   */
  public Continuity(double timeStep) {
    this.timeStep = timeStep;
  }

  /** Moves to the next row, and returns how many rows lead up to it without a gap. */
  public int advance(double time, String series) {
    double step = time - previousTime;
    boolean follows =
        series.equals(previousSeries) && (timeStep == 0 || step >= 0 && step <= GAP * timeStep);
    int before = follows ? run : 0;
    run = before + 1;
    previousTime = time;
    previousSeries = series;
    return before;
  }

  /** Whether a row at this time would follow the current one much sooner than is usual. */
  public boolean isEarly(double time) {
    return time > previousTime && GAP * (time - previousTime) < timeStep;
  }

  /** Keeps later windows from reaching the current row or any before it. */
  public void interrupt() {
    run = 0;
  }

  /** The median time between consecutive rows, among those that move forward. */
  static double usualStep(Column time, int rows) throws DataException {
    double[] steps =
        IntStream.range(1, rows)
            .mapToDouble(row -> time.value(row) - time.value(row - 1))
            .filter(step -> step > 0 || step < 0)
            .sorted()
            .toArray();
    int backward = (int) Arrays.stream(steps).filter(step -> step < 0).count();
    if (2 * backward > steps.length) {
      throw new DataException(
          "The times in '"
              + time.name()
              + "' run backwards; lagged windows need the oldest row first.");
    }
    if (2 * steps.length < rows - time.missing() - 1) {
      throw new DataException(
          "Most rows have the same '"
              + time.name()
              + "' as the row before, so gaps cannot be told. If they are several series, sort by series and then time,"
              + " and name its column (--group). If the time of day is in another column, join the two. To take the rows as evenly spaced, ignore the column (--ignore).");
    }
    return steps.length == 0 ? 0 : steps[(backward + steps.length - 1) / 2];
  }
}
