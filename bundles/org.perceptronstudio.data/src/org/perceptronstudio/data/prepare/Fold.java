package org.perceptronstudio.data.prepare;

/** One of the {@code count} passes of a cross-validation, counted from 0. */
public record Fold(int index, int count) {
  /** No cross-validation. */
  public static final Fold NONE = new Fold(0, 0);
}
