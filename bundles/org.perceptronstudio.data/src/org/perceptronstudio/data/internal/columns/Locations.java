package org.perceptronstudio.data.internal.columns;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.perceptronstudio.data.internal.Messages;

/** The file and line of every row, stored as runs of evenly spaced lines. */
public final class Locations {
  private final List<String> files = new ArrayList<>();
  private final List<Integer> firstRows = new ArrayList<>();
  private int[] runRows = new int[4];
  private long[] runLines = new long[4];
  private int[] runSteps = new int[4];
  private int runs;
  private int rows;

  public int rows() {
    return rows;
  }

  public int rowsOfFile(int file) {
    return (file + 1 < files.size() ? firstRows.get(file + 1) : rows) - firstRows.get(file);
  }

  public String fileNames() {
    return String.join(", ", files);
  }

  public String of(int row) {
    int found = Arrays.binarySearch(runRows, 0, runs, Objects.checkIndex(row, rows));
    int run = found >= 0 ? found : -found - 2;
    int file = files.size() - 1;
    while (firstRows.get(file) > row) {
      file--;
    }
    return Messages.location(files.get(file), line(run, row));
  }

  void beginFile(String name) {
    files.add(name);
    firstRows.add(rows);
  }

  void add(long line) {
    int run = runs - 1;
    if (runs > 0 && rows == runRows[run] + 1) {
      runSteps[run] = (int) (line - runLines[run]);
    }
    if (runs == 0 || line != line(run, rows)) {
      if (runs == runRows.length) {
        runRows = Arrays.copyOf(runRows, 2 * runs);
        runLines = Arrays.copyOf(runLines, 2 * runs);
        runSteps = Arrays.copyOf(runSteps, 2 * runs);
      }
      runRows[runs] = rows;
      runLines[runs++] = line;
    }
    rows++;
  }

  private long line(int run, int row) {
    return runLines[run] + (long) runSteps[run] * (row - runRows[run]);
  }
}
