package org.perceptronstudio.data.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.perceptronstudio.data.ColumnType;

/**
 * What a file says about its columns, before their cells are read.
 *
 * @param declared by column index, where the format declares types
 * @param separator of delimited text, which hints at the decimal mark; else {@link
 *     Settings#UNKNOWN}
 */
public record Schema(
    Names names,
    boolean hasHeader,
    Map<Integer, Declared> declared,
    List<String> targets,
    List<Integer> split,
    List<String> sheets,
    char separator) {

  /** A column's type and, for categories, its labels. */
  public record Declared(ColumnType type, List<String> labels) {
    public static final Declared NUMERIC = new Declared(ColumnType.NUMERIC, List.of());
  }

  public int width() {
    return names.list().size();
  }

  public Optional<Declared> declaredFor(int column) {
    return Optional.ofNullable(declared.get(column));
  }
}
