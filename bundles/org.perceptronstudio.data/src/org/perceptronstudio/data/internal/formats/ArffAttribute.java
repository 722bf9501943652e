package org.perceptronstudio.data.internal.formats;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Messages;
import org.perceptronstudio.data.internal.Schema;
import org.perceptronstudio.data.internal.cells.Dates;
import org.perceptronstudio.data.internal.cells.MissingValues;

/** One column of an ARFF file. */
final class ArffAttribute {
  private final String name;
  private final Schema.Declared declared;
  private final Set<String> keys = new HashSet<>();
  private @Nullable SimpleDateFormat dateFormat;

  /** Reads the rest of a line that starts with the attribute keyword. */
  ArffAttribute(ArffLine line) throws DataException {
    name = line.word();
    if (name.isEmpty()) {
      throw line.error("the attribute has no name.");
    }
    if (line.take('{')) {
      declared = new Schema.Declared(ColumnType.CATEGORICAL, readLabels(line));
      return;
    }
    String type = line.word();
    declared =
        switch (type.toLowerCase(Locale.ROOT)) {
          case "numeric", "real", "integer" -> Schema.Declared.NUMERIC;
          case "string" -> new Schema.Declared(ColumnType.TEXT, List.of());
          case "date" -> {
            readDateFormat(line);
            yield new Schema.Declared(ColumnType.DATE, List.of());
          }
          default ->
              throw line.error(
                  "attribute "
                      + Messages.quote(name)
                      + " has the type "
                      + Messages.quote(type)
                      + ". Only numeric, nominal, string and date attributes can be read.");
        };
  }

  String name() {
    return name;
  }

  Schema.Declared declared() {
    return declared;
  }

  /** The value that a sparse row leaves out. */
  String omitted() {
    return switch (declared.type()) {
      case NUMERIC -> "0";
      case CATEGORICAL -> declared.labels().get(0);
      case DATE -> Dates.text(0);
      case TEXT -> "";
    };
  }

  /** The value that was just read from the line, as a cell of any other format would hold it. */
  String cell(String value, ArffLine line, MissingValues missing) throws DataException {
    if (value.isEmpty() || value.equals("?") && !(line.wasQuoted() && keys.contains(value))) {
      return "";
    }
    if (!keys.isEmpty() && !keys.contains(value) && !keys.contains(Labels.key(value))) {
      if (missing.contains(value)) {
        return "";
      }
      throw line.error(
          Messages.quote(value)
              + " is not among the values declared for column "
              + Messages.quote(name)
              + ". Correct it, declare it, or name it in --missing.");
    }
    SimpleDateFormat format = dateFormat;
    ParsePosition position = new ParsePosition(0);
    Date date = format == null ? null : format.parse(value, position);
    return date == null || position.getIndex() < value.length()
        ? value
        : Dates.text(date.getTime() / 1000.0);
  }

  private List<String> readLabels(ArffLine line) throws DataException {
    List<String> labels = new ArrayList<>();
    while (!line.take('}')) {
      if (line.isDone() || line.take('{')) {
        throw line.error(
            "the values of attribute " + Messages.quote(name) + " do not end with \"}\".");
      }
      String label = line.value();
      line.take(',');
      if (!label.isEmpty()) {
        labels.add(label);
        keys.add(Labels.key(label));
      }
    }
    if (labels.isEmpty() || labels.size() > Limits.CATEGORIES) {
      throw line.error(
          "attribute "
              + Messages.quote(name)
              + " has "
              + (labels.isEmpty()
                  ? "no values."
                  : Limits.moreThan(Limits.CATEGORIES, "categories")));
    }
    return labels;
  }

  private void readDateFormat(ArffLine line) throws DataException {
    String pattern = line.word();
    if (pattern.isEmpty()) {
      return;
    }
    try {
      SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
      format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
      format.setLenient(false);
      dateFormat = format;
    } catch (IllegalArgumentException e) {
      throw line.error(Messages.quote(pattern) + " is not a date format.");
    }
  }
}
