package org.perceptronstudio.data.samples;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.perceptronstudio.data.DataException;

/** The classic teaching problems. */
public enum Formula {
  /** The two spirals of Lang and Witbrock (1988): theirs exactly at 194 rows with no noise. */
  SPIRALS("Two spirals", 194, 0),
  CIRCLES("Two circles", 200, 0.1),
  /** Has as many bits as the rows allow, and no noise. */
  PARITY("Parity", 16, 0),
  CURVE("Noisy curve", 100, 0.1);

  public static final int MIN_ROWS = 4;
  public static final int MAX_ROWS = 100_000;

  private final String title;
  private final int usualRows;
  private final double usualNoise;

  Formula(String title, int usualRows, double usualNoise) {
    this.title = title;
    this.usualRows = usualRows;
    this.usualNoise = usualNoise;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return title;
  }

  public int usualRows() {
    return usualRows;
  }

  public double usualNoise() {
    return usualNoise;
  }

  /**
   * @param noise the deviation of the Gaussian noise added
   */
  public SampleTable generate(int rows, double noise, long seed) throws DataException {
    if (rows < MIN_ROWS || rows > MAX_ROWS || !(noise >= 0 && noise <= 100)) {
      throw new DataException(
          "Generated data takes "
              + MIN_ROWS
              + " to "
              + MAX_ROWS
              + " rows, and noise from 0 to 100.");
    }
    Random random = new Random(seed);
    DoubleSupplier jitter = () -> noise * random.nextGaussian();
    IntStream indices = IntStream.range(0, rows);
    return switch (this) {
      case SPIRALS ->
          SampleTable.plane(indices.mapToObj(row -> spiral(row, rows, jitter)).toList());
      case CIRCLES ->
          SampleTable.plane(
              indices
                  .mapToObj(
                      row -> polar(0.5 + row % 2 * 0.5, 2 * Math.PI * row / rows, row, jitter))
                  .toList());
      case PARITY ->
          SampleTable.truthTable(
              Integer.numberOfTrailingZeros(Integer.highestOneBit(rows)),
              number -> Integer.bitCount(number) % 2 == 1);
      case CURVE ->
          new SampleTable(
              List.of("x", "y"), indices.mapToObj(row -> curve(row, rows, jitter)).toList());
    };
  }

  private static List<String> spiral(int row, int rows, DoubleSupplier jitter) {
    double along = 96.0 * (row / 2) / ((rows - 1) / 2);
    return polar(6.5 * (104 - along) / 104, Math.PI * (along / 16 + row % 2), row, jitter);
  }

  private static List<String> polar(double radius, double angle, int row, DoubleSupplier jitter) {
    return SampleTable.point(
        radius * StrictMath.sin(angle) + jitter.getAsDouble(),
        radius * StrictMath.cos(angle) + jitter.getAsDouble(),
        row % 2 == 0 ? "A" : "B");
  }

  private static List<String> curve(int row, int rows, DoubleSupplier jitter) {
    double x = 2.0 * row / (rows - 1) - 1;
    return List.of(
        SampleTable.text(x),
        SampleTable.text(StrictMath.sin(2 * Math.PI * x) + jitter.getAsDouble()));
  }
}
