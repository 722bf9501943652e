package org.perceptronstudio.data.internal;

import java.util.List;
import java.util.stream.Collectors;

/** The parts that messages share. */
public final class Messages {
  private static final int QUOTED_LENGTH = 60;
  private static final int LISTED = 10;

  private Messages() {}

  public static String location(String file, long line) {
    return file + ", row " + line;
  }

  public static String cell(String location, String column, String complaint) {
    return location + ", column " + quote(column) + ": " + complaint;
  }

  /** Text from a file, in quotes, cut short and on one line. */
  public static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_LENGTH;
    String shown =
        cut ? text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "..." : text;
    return '"' + shown.replace('\n', ' ').replace('\r', ' ') + '"';
  }

  /** The first few of some names, quoted. */
  public static String list(List<String> names) {
    return names.stream()
        .limit(LISTED)
        .map(Messages::quote)
        .collect(Collectors.joining(", ", "", names.size() > LISTED ? ", ..." : ""));
  }

  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
