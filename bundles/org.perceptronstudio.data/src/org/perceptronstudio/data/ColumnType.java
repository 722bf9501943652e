package org.perceptronstudio.data;

/** What a column holds. */
public enum ColumnType {
  NUMERIC,
  CATEGORICAL,
  DATE,
  /** Free text, or labels that are nearly all different. */
  TEXT
}
