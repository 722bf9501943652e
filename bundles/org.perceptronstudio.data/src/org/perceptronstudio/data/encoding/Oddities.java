package org.perceptronstudio.data.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Counts what was unusual in a stream of rows, and remembers the first of each kind. */
final class Oddities {
  private final Map<String, String> firsts = new LinkedHashMap<>();
  private final Map<String, Long> counts = new HashMap<>();

  void note(String kind, Supplier<String> where) {
    firsts.computeIfAbsent(kind, key -> where.get());
    counts.merge(kind, 1L, Long::sum);
  }

  List<String> sentences() {
    List<String> sentences = new ArrayList<>();
    firsts.forEach(
        (kind, first) -> {
          long count = counts.get(kind);
          sentences.add(
              kind + ": " + first + (count == 1 ? "." : ", and " + (count - 1) + " more."));
        });
    return sentences;
  }
}
