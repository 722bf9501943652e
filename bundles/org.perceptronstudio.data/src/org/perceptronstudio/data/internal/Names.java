package org.perceptronstudio.data.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Distinct names, found as a user would type them. */
public final class Names {
  private final List<String> list;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, Integer> loose = new HashMap<>();

  /** Takes names as written. A repeated one gets a suffix: a, a_2, a_3. */
  public Names(List<String> written) {
    Set<String> taken = new HashSet<>(written);
    Map<String, Integer> suffixes = new HashMap<>();
    List<String> distinct = new ArrayList<>();
    for (String original : written) {
      String name = original;
      if (exact.containsKey(name)) {
        do {
          int suffix = suffixes.getOrDefault(original, 1) + 1;
          suffixes.put(original, suffix);
          name = original + "_" + suffix;
        } while (!taken.add(name));
      }
      exact.put(name, distinct.size());
      loose.putIfAbsent(fold(name), distinct.size());
      distinct.add(name);
    }
    list = List.copyOf(distinct);
  }

  /** The name of a column that has none; its index counts from 0. */
  public static String madeUp(int index) {
    return "column" + (index + 1);
  }

  /** The form in which names that differ only in padding or case are equal. */
  public static String fold(String name) {
    return CellText.clean(name).toLowerCase(Locale.ROOT);
  }

  public List<String> list() {
    return list;
  }

  public OptionalInt indexOf(String name) {
    int index =
        exact.getOrDefault(
            name, exact.getOrDefault(name.strip(), loose.getOrDefault(fold(name), -1)));
    return index < 0 ? OptionalInt.empty() : OptionalInt.of(index);
  }

  /** By name, else by position from 1. */
  public OptionalInt indexOfNameOrPosition(String text) {
    OptionalInt named = indexOf(text);
    if (named.isPresent() || !text.strip().matches("\\d{1,9}")) {
      return named;
    }
    int index = Integer.parseInt(text.strip()) - 1;
    return index >= 0 && index < list.size() ? OptionalInt.of(index) : OptionalInt.empty();
  }
}
