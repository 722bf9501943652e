package org.perceptronstudio.data.prepare;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.Table;

/** Conditions such as {@code year>=2008} or {@code island!=Dream}. A missing value meets none. */
final class RowFilter {
  private static final Pattern OPERATOR = Pattern.compile("<=|>=|!=|==|=|<|>");

  private RowFilter() {}

  static IntPredicate parse(Table table, UnaryOperator<Column> retyped, String condition)
      throws DataException {
    Matcher operator = OPERATOR.matcher(condition);
    if (!operator.find()) {
      throw new DataException(
          "The filter '" + condition + "' needs a column, one of = != < <= > >=, and a value.");
    }
    String sign = operator.group();
    Column column =
        retyped.apply(ColumnNames.require(table, condition.substring(0, operator.start()).strip()));
    Selection.requireSound(column);
    if (!column.labels().isEmpty() && (sign.contains("<") || sign.contains(">"))) {
      throw new DataException(
          "The filter '" + condition + "' orders labels; use = or != with them.");
    }
    double bound = bound(column, condition.substring(operator.end()).strip(), condition);
    DoublePredicate test =
        switch (sign) {
          case "<" -> value -> value < bound;
          case "<=" -> value -> value <= bound;
          case ">" -> value -> value > bound;
          case ">=" -> value -> value >= bound;
          case "!=" -> value -> value < bound || value > bound;
          default -> value -> value == bound;
        };
    return row -> test.test(column.value(row));
  }

  private static double bound(Column column, String text, String condition) throws DataException {
    String needed;
    try {
      if (column.type() == ColumnType.NUMERIC) {
        return new BigDecimal(text).doubleValue();
      }
      if (column.type() == ColumnType.DATE) {
        String moment = text.length() > 10 ? text.replace(' ', 'T') : text + "T00:00";
        return LocalDateTime.parse(moment).toEpochSecond(ZoneOffset.UTC);
      }
      int label = column.labels().stream().map(Labels::key).toList().indexOf(Labels.key(text));
      if (label >= 0) {
        return label;
      }
      needed = "one of " + ColumnNames.list(column.labels());
    } catch (NumberFormatException e) {
      needed = "a number";
    } catch (DateTimeParseException e) {
      needed = "a date such as 2024-12-31";
    }
    throw new DataException("The filter '" + condition + "' must end in " + needed + ".");
  }
}
