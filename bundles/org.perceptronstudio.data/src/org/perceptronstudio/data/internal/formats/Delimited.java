package org.perceptronstudio.data.internal.formats;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.RawRow;
import org.perceptronstudio.data.internal.Request;
import org.perceptronstudio.data.internal.RowSource;

/** Splits text into rows of cells. Rows with nothing in them are left out. */
final class Delimited implements RowSource {
  /** Where the characters come from; -1 at the end. */
  private interface Chars {
    int read(char[] target, int offset, int length) throws IOException;
  }

  /**
   * Follows the text. The parser accepts a quote that is never closed; this then ends up in its
   * cell.
   */
  private static final String END = "\n\3\3";

  private static final char NO_QUOTE = '\uFFFF';

  private final Closeable resource;
  private final char separator;
  private final Iterator<RawRow> parser;
  private RawRow row;

  private Delimited(
      String file,
      Chars chars,
      Closeable resource,
      char separator,
      char quote,
      boolean paddedQuotes) {
    this.resource = resource;
    this.separator = separator;
    row = new RawRow(file);
    parser =
        CsvReader.builder()
            .fieldSeparator(separator)
            .quoteCharacter(quote)
            .commentCharacter('\uFFFE')
            .allowExtraFields(true)
            .allowMissingFields(true)
            .skipEmptyLines(false)
            .trimWhitespacesAroundQuotes(paddedQuotes)
            .maxBufferSize(2 * Limits.CELL_LENGTH)
            .build(new Handler(), new Input(chars))
            .iterator();
  }

  /** CSV and its kin. A space as the separator stands for any run of spaces and tabs. */
  static Delimited cells(Request request, Text text, char separator) {
    return new Delimited(
        request.name(), text::read, text, separator, '"', hasPaddedQuotes(text.head(), separator));
  }

  /** As {@link #cells}, to try a separator on the head of a text. */
  static Delimited trial(Request request, String head, char separator) {
    StringReader reader = new StringReader(head);
    return new Delimited(
        request.name(), reader::read, reader, separator, '"', hasPaddedQuotes(head, separator));
  }

  /** Cuts at every separator; quotes are ordinary characters. */
  static Delimited unquoted(Request request, Text text, char separator) {
    return new Delimited(request.name(), text::read, text, separator, NO_QUOTE, false);
  }

  /** The parser that allows spaces around quotes is slower, so only such files get it. */
  private static boolean hasPaddedQuotes(String head, char separator) {
    return separator != ' ' && (head.contains(" \"") || head.contains("\" "));
  }

  @Override
  public boolean read(RawRow target) throws IOException {
    row = target;
    try {
      while (parser.hasNext()) {
        if (parser.next().length() > 0) {
          return true;
        }
      }
      return false;
    } catch (UncheckedIOException | CsvParseException e) {
      throw explained(e);
    }
  }

  @Override
  public void close() throws IOException {
    resource.close();
  }

  private IOException explained(RuntimeException failure) {
    boolean tooLong = false;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException original) {
        return original;
      }
      tooLong |= String.valueOf(cause.getMessage()).contains("buffer size");
    }
    return row.error(
        tooLong
            ? "a quote is never closed, or a cell has "
                + Limits.moreThan(Limits.CELL_LENGTH, "characters")
            : "text follows a closing quote. Close every quote, and double those inside a cell.");
  }

  private final class Handler extends CsvCallbackHandler<RawRow> {
    @Override
    protected void beginRecord(long line) {
      row.begin(line);
    }

    @Override
    protected void addField(char @Nullable [] buffer, int offset, int length, boolean quoted) {
      char[] chars = Objects.requireNonNull(buffer);
      try {
        if (quoted && length > 1 && chars[offset + length - 1] == END.charAt(1)) {
          throw row.error("the quote that opens column " + (row.size() + 1) + " is never closed.");
        }
        if (length > 0 || quoted || separator != ' ') {
          row.add(chars, offset, length);
        }
      } catch (DataException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    protected void setComment(char @Nullable [] buffer, int offset, int length) {
      // Never called: "#" may start data, so comments are recognised later.
    }

    @Override
    protected void setEmpty() {
      // The row is empty already.
    }

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return row.size();
    }

    @Override
    protected RawRow buildRecord() {
      return row;
    }
  }

  private final class Input extends Reader {
    private final Chars chars;
    private final StringReader end = new StringReader(END);

    Input(Chars chars) {
      this.chars = chars;
    }

    @Override
    public int read(char @Nullable [] buffer, int offset, int length) throws IOException {
      char[] target = Objects.requireNonNull(buffer);
      int count = chars.read(target, offset, length);
      for (int i = offset; separator == ' ' && i < offset + count; i++) {
        target[i] = target[i] == '\t' ? ' ' : target[i];
      }
      return count < 0 ? end.read(target, offset, length) : count;
    }

    @Override
    public void close() throws IOException {
      resource.close();
    }
  }
}
