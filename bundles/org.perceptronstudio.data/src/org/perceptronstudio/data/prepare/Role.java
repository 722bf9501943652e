package org.perceptronstudio.data.prepare;

/** What a column is used for. */
public enum Role {
  /** An input, unless it is a row id, a constant, a date or free text. */
  AUTO,
  INPUT,
  TARGET,
  IGNORED,
  /** Rows with the same value stay in one part of a split, and form one time series. */
  GROUP,
  /** A jump in it is a gap, which lagged windows do not cross. */
  TIME
}
