package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Names;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.Settings;

/** The headers of FANN, SNNS and Proben1 files, which all go on as a stream of numbers. */
final class PatternFormats {
  private static final Pattern FANN_HEADER =
      Pattern.compile("\\s*+(\\d{1,10})[ \\t]+(\\d{1,9})[ \\t]+(\\d{1,9})[ \\t]*[\\r\\n]");
  private static final Pattern PROBEN_HEADER = Pattern.compile("\\s*+(bool|real)_(in|out) *=");
  private static final Pattern SNNS_HEADER = Pattern.compile("\\s*+SNNS pattern definition file");

  private final Request request;
  private final Delimited lines;
  private final RawRow line;
  private final Map<String, String> fields = new HashMap<>();

  private PatternFormats(Request request, Text text) {
    this.request = request;
    lines = Delimited.unquoted(request, text, ' ');
    line = new RawRow(request.name());
  }

  static Optional<TableSource> open(Request request, Text text) throws IOException {
    if (SNNS_HEADER.matcher(text.head()).lookingAt()) {
      return Optional.of(new PatternFormats(request, text).snns());
    }
    if (PROBEN_HEADER.matcher(text.head()).lookingAt()) {
      return Optional.of(new PatternFormats(request, text).proben());
    }
    return isFann(request, text)
        ? Optional.of(new PatternFormats(request, text).fann())
        : Optional.empty();
  }

  /** FANN's first line is three counts, but so is that of many a table with three columns. */
  private static boolean isFann(Request request, Text text) {
    Matcher header = FANN_HEADER.matcher(text.head());
    if (!header.lookingAt()
        || Long.parseLong(header.group(1)) == 0
        || Integer.parseInt(header.group(2)) == 0) {
      return false;
    }
    int inputs = Integer.parseInt(header.group(2));
    int width = inputs + Integer.parseInt(header.group(3));
    int[] counts =
        text.head()
            .substring(header.end())
            .lines()
            .filter(line -> !line.isBlank())
            .mapToInt(line -> new StringTokenizer(line).countTokens())
            .toArray();
    double promised = Double.parseDouble(header.group(1)) * width;
    int found = Arrays.stream(counts).sum();
    boolean addsUp = text.headIsAll() ? found == promised : found <= promised;
    if (2 * Arrays.stream(counts).filter(count -> count == 3).count() <= counts.length + 1
        && Arrays.stream(counts).anyMatch(count -> count != 3)) {
      return addsUp || counts[0] == inputs || counts[0] == width;
    }
    boolean asTable =
        request.settings().separator() != Settings.UNKNOWN
            || request.settings().header().isPresent();
    return addsUp && !asTable && (width == 3 || inputs % 3 == 0 && width % 3 == 0);
  }

  private TableSource fann() throws IOException {
    lines.read(line);
    Patterns.Counts counts =
        new Patterns.Counts(
            Long.parseLong(line.text(0)),
            Long.parseLong(line.text(1)),
            Long.parseLong(line.text(2)),
            false,
            List.of());
    line.begin(line.line());
    return new Patterns(request, "FANN", lines, line, counts);
  }

  private TableSource proben() throws IOException {
    readFields('=');
    List<Integer> split =
        List.of(count("training_examples"), count("validation_examples"), count("test_examples"));
    long patterns = (long) split.get(0) + split.get(1) + split.get(2);
    return new Patterns(
        request,
        "Proben1",
        lines,
        line,
        new Patterns.Counts(
            patterns,
            count("bool_in") + count("real_in"),
            count("bool_out") + count("real_out"),
            false,
            split));
  }

  private TableSource snns() throws IOException {
    readFields(':');
    if (countOrZero("no. of variable input dimensions")
            + countOrZero("no. of variable output dimensions")
        > 0) {
      throw request.error(
          "has SNNS patterns of variable size. Only patterns of a fixed size can be read as a table.");
    }
    boolean classes = countOrZero("no. of classes") > 0;
    if (classes) {
      request.note("the class names of the patterns were skipped.");
    }
    return new Patterns(
        request,
        "SNNS",
        lines,
        line,
        new Patterns.Counts(
            count("no. of patterns"),
            count("no. of input units"),
            countOrZero("no. of output units"),
            classes,
            List.of()));
  }

  /** Reads lines of names and values, and stops with the first line of data in hand. */
  private void readFields(char mark) throws IOException {
    while (lines.read(line)) {
      String text = String.join(" ", line.texts());
      if (text.isEmpty() || !Character.isLetter(text.charAt(0)) && !text.startsWith("#")) {
        return;
      }
      int at = text.indexOf(mark);
      if (at > 0 && !text.startsWith("#")) {
        fields.put(Names.fold(text.substring(0, at)), text.substring(at + 1).strip());
      }
    }
    line.begin(line.line());
  }

  private int countOrZero(String field) throws DataException {
    return fields.containsKey(field) ? count(field) : 0;
  }

  private int count(String field) throws DataException {
    String value = fields.getOrDefault(field, "");
    if (!value.matches("\\d{1,9}")) {
      throw request.error("needs a count for " + Messages.quote(field) + " in its header.");
    }
    return Integer.parseInt(value);
  }
}
