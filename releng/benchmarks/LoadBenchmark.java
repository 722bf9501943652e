import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.Table;

/**
 * Times the loading of a seeded CSV file with 20 columns, and measures the heap it takes.
 *
 * <p>Usage: {@code java -cp JARS LoadBenchmark.java ROWS [FILE]}. A named file is kept, so that
 * other readers can be timed on it.
 */
public final class LoadBenchmark {
  private static final int COLUMNS = 20;
  private static final int WARM_RUNS = 3;

  private LoadBenchmark() {}

  public static void main(String[] args) throws IOException {
    int rows = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
    Path folder = Files.createTempDirectory("load-benchmark");
    Path scratch = folder.resolve("numbers.csv");
    Path file = args.length > 1 ? Path.of(args[1]) : scratch;
    try {
      write(file, rows);
      System.out.printf(
          "%d x %d: %.0f MB of text, %.0f MB of numbers%n",
          rows, COLUMNS, Files.size(file) / 1e6, 8e-6 * rows * COLUMNS);
      for (int run = 0; run <= WARM_RUNS; run++) {
        measure(run == 0 ? "cold" : "warm", file);
      }
    } finally {
      Files.deleteIfExists(scratch);
      Files.delete(folder);
    }
  }

  private static void write(Path file, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(
          IntStream.rangeClosed(1, COLUMNS)
              .mapToObj(column -> "x" + column)
              .collect(Collectors.joining(",", "", "\n")));
      for (long cell = 1; cell <= (long) rows * COLUMNS; cell++) {
        out.write(Labels.of(Math.round(random.nextGaussian() * 1e6) / 1e6));
        out.write(cell % COLUMNS == 0 ? '\n' : ',');
      }
    }
  }

  private static void measure(String label, Path file) throws IOException {
    long heapBefore = heapInUse();
    long cpuBefore = cpuNanos();
    long start = System.nanoTime();
    Table table = Table.read(List.of(file), ReadOptions.DETECT);
    double seconds = (System.nanoTime() - start) / 1e9;
    double cpuSeconds = (cpuNanos() - cpuBefore) / 1e9;
    double retained = (heapInUse() - heapBefore) / 1e6;
    System.out.printf(
        "%s: %.2f s, %.2f s of CPU, %.0f MB retained by %d rows%n",
        label, seconds, cpuSeconds, retained, table.rows());
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  private static long heapInUse() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
