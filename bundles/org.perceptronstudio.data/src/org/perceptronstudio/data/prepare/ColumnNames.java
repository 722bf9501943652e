package org.perceptronstudio.data.prepare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Table;

/** Resolves the ways in which users name columns. */
public final class ColumnNames {
  private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,9})\\s*-\\s*(\\d{1,9})\\s*");
  private static final int LISTED = 12;

  private ColumnNames() {}

  /** The column with a name or position; the error lists those there are. */
  public static Column require(Table table, String name) throws DataException {
    Optional<Column> column = table.column(name);
    if (column.isEmpty()) {
      throw new DataException(
          table.name()
              + " has no column '"
              + name
              + "'. Its columns are "
              + list(table.columns().stream().map(Column::name).toList())
              + ".");
    }
    return column.get();
  }

  /** Names, positions from 1 and ranges such as {@code 5-9}, separated by commas. */
  public static List<String> expand(Table table, String text) throws DataException {
    List<String> names = new ArrayList<>();
    for (String item : table.column(text).isPresent() ? new String[] {text} : text.split(",", -1)) {
      Matcher range = RANGE.matcher(item);
      if (table.column(item).isEmpty() && range.matches()) {
        int last = Integer.parseInt(range.group(2));
        int position = Integer.parseInt(range.group(1));
        if (position < 1 || position > last || last > table.columns().size()) {
          throw new DataException(
              "The range '"
                  + item
                  + "' does not fit the "
                  + table.columns().size()
                  + " columns of "
                  + table.name()
                  + ".");
        }
        table.columns().subList(position - 1, last).forEach(column -> names.add(column.name()));
      } else {
        names.add(require(table, item).name());
      }
    }
    return names;
  }

  /** The first few names, quoted, for a message. */
  public static String list(List<String> names) {
    String shown = names.stream().limit(LISTED).collect(Collectors.joining("', '", "'", "'"));
    return names.size() > LISTED ? shown + " and " + (names.size() - LISTED) + " more" : shown;
  }
}
