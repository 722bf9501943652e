package org.perceptronstudio.data.internal.columns;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.internal.Messages;

/** Labels that are distinct by their keys, in order of appearance. */
final class Vocabulary {
  /** A string, its key and their entries, without the characters. */
  private static final int BYTES_PER_LABEL = 150;

  private final List<String> labels = new ArrayList<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private long bytes;
  private String merged = "";

  /** The label's index; it is added if it is new. */
  int indexOf(String label) {
    String key = Labels.key(label);
    int index = indexes.getOrDefault(key, -1);
    if (index < 0) {
      indexes.put(key, labels.size());
      labels.add(label);
      bytes += BYTES_PER_LABEL + 2L * label.length();
      return labels.size() - 1;
    }
    String first = labels.get(index);
    if (merged.isEmpty() && !label.equals(first) && label.equalsIgnoreCase(first)) {
      merged = Messages.quote(first) + " and " + Messages.quote(label);
    }
    return index;
  }

  List<String> labels() {
    return Collections.unmodifiableList(labels);
  }

  long bytes() {
    return bytes;
  }

  /** The first two spellings that differed only in case, or "". */
  String merged() {
    return merged;
  }
}
