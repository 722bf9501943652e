package org.perceptronstudio.data.encoding;

/** How numbers are brought to the size that a network works best with. */
public enum Scaling {
  /** Mean 0 and standard deviation 1. */
  STANDARD,
  /** From −1 to 1. */
  MINMAX,
  NONE
}
