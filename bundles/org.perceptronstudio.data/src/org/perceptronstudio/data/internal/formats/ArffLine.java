package org.perceptronstudio.data.internal.formats;

import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.CellText;
import org.perceptronstudio.data.internal.RawRow;

/** The words of one ARFF line, which has quotes of both kinds and backslash escapes. */
final class ArffLine {
  private final RawRow source;
  private final char[] chars;
  private final int end;
  private int at;
  private boolean quoted;

  /** The row has the whole line as its one cell. */
  ArffLine(RawRow source) {
    this.source = source;
    chars = source.chars();
    end = source.length();
  }

  /** Whether only spaces or a comment are left. */
  boolean isDone() {
    while (at < end && chars[at] <= ' ') {
      at++;
    }
    return at == end || chars[at] == '%';
  }

  /** Passes the character if it comes next. */
  boolean take(char wanted) {
    boolean found = !isDone() && chars[at] == wanted;
    at += found ? 1 : 0;
    return found;
  }

  /** The next word, which ends at a space, a comma or a brace unless it is quoted. */
  String word() throws DataException {
    return read(false);
  }

  /** As {@link #word}; but between commas, spaces inside a value need no quotes. */
  String value() throws DataException {
    int next = at;
    while (next < end && chars[next] != ',' && chars[next] != '%') {
      next++;
    }
    int before = at - 1;
    while (before >= 0 && chars[before] <= ' ') {
      before--;
    }
    return read(next < end && chars[next] == ',' || before >= 0 && chars[before] == ',');
  }

  boolean wasQuoted() {
    return quoted;
  }

  DataException error(String complaint) {
    return source.error(complaint);
  }

  private String read(boolean withSpaces) throws DataException {
    quoted = !isDone() && (chars[at] == '\'' || chars[at] == '"');
    if (quoted) {
      return CellText.clean(readQuoted(chars[at++]));
    }
    int start = at;
    while (at < end
        && ",{}%".indexOf(chars[at]) < 0
        && (chars[at] > ' ' || withSpaces && chars[at] == ' ')) {
      at++;
    }
    return CellText.clean(new String(chars, start, at - start));
  }

  private String readQuoted(char quote) throws DataException {
    StringBuilder text = new StringBuilder();
    while (at < end && chars[at] != quote) {
      char character = chars[at++];
      if (character == '\\' && at < end) {
        int escape = "nrt".indexOf(chars[at]);
        character = escape < 0 ? chars[at] : "\n\r\t".charAt(escape);
        at++;
      }
      text.append(character);
    }
    if (at == end) {
      throw error("a quote is never closed.");
    }
    at++;
    return text.toString();
  }
}
