package org.perceptronstudio.model.files;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.StringJoiner;
import org.eclipse.jdt.annotation.Nullable;

/** The text forms of the metamodel's own data types. The generated factory calls these. */
public final class Packing {
  /** Keeps a few characters of text from claiming a mask of any size. */
  private static final int MAX_INDEX = 50_000_000;

  private Packing() {}

  /** Base64 of the IEEE 754 bits, most significant byte first. */
  public static @Nullable String fromDoubles(double @Nullable [] values) {
    if (values == null) {
      return null;
    }
    ByteBuffer bytes = ByteBuffer.allocate(values.length * Double.BYTES);
    bytes.asDoubleBuffer().put(values);
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  public static double @Nullable [] toDoubles(@Nullable String text) {
    if (text == null) {
      return null;
    }
    byte[] bytes = Base64.getDecoder().decode(text);
    if (bytes.length % Double.BYTES != 0) {
      throw new IllegalArgumentException("The last number is cut short");
    }
    double[] values = new double[bytes.length / Double.BYTES];
    ByteBuffer.wrap(bytes).asDoubleBuffer().get(values);
    return values;
  }

  /** Indices and ranges, such as {@code 0 3-7}. */
  public static @Nullable String fromIndices(@Nullable BitSet indices) {
    if (indices == null) {
      return null;
    }
    StringJoiner text = new StringJoiner(" ");
    for (int first = indices.nextSetBit(0); first >= 0; ) {
      int end = indices.nextClearBit(first);
      text.add(end == first + 1 ? String.valueOf(first) : first + "-" + (end - 1));
      first = indices.nextSetBit(end);
    }
    return text.toString();
  }

  public static @Nullable BitSet toIndices(@Nullable String text) {
    if (text == null) {
      return null;
    }
    BitSet indices = new BitSet();
    for (String range : text.isEmpty() ? new String[0] : text.split(" ")) {
      String[] ends = range.split("-", 2);
      int first = Integer.parseInt(ends[0]);
      int last = Integer.parseInt(ends[ends.length - 1]);
      if (first < indices.length() || first > last || last >= MAX_INDEX) {
        throw new IllegalArgumentException("Not an ascending range: " + range);
      }
      indices.set(first, last + 1);
    }
    return indices;
  }
}
