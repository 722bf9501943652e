package org.perceptronstudio.data.internal;

import java.util.Locale;
import org.perceptronstudio.data.DataException;

/** The sizes past which input is refused. They are listed in docs/data-files.md. */
public final class Limits {
  public static final int COLUMNS = 100_000;
  public static final long CELLS = 2_000_000_000L;
  public static final int CATEGORIES = 10_000;
  public static final int CELL_LENGTH = 1_000_000;
  public static final int ROW_LENGTH = 8_000_000;

  private static final long ALWAYS_UNPACKED = 256L << 20;
  private static final int PACKING_RATIO = 300;

  private Limits() {}

  /** The heap that one table may take, in bytes. */
  public static long memory() {
    return Runtime.getRuntime().maxMemory() / 5 * 4;
  }

  public static DataException outOfMemory(String name) {
    return new DataException(
        name
            + " does not fit in the "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MB of memory that Java may use. Use fewer rows or columns, or give Java more (-Xmx).");
  }

  /** Refuses a gzip or xlsx file that has unpacked to far more than real data does. */
  public static void checkUnpacked(String name, long packed, long unpacked) throws DataException {
    if (unpacked > ALWAYS_UNPACKED && unpacked / PACKING_RATIO > packed) {
      throw new DataException(
          name
              + " unpacks to over "
              + (ALWAYS_UNPACKED >> 20)
              + " MB and over "
              + PACKING_RATIO
              + " times its size, which is the limit. If it is real data, save it as plain CSV.");
    }
  }

  /** The end of a sentence such as "The row has more than 100,000 cells, which is the limit." */
  public static String moreThan(long limit, String things) {
    return String.format(Locale.ROOT, "more than %,d %s, which is the limit.", limit, things);
  }
}
