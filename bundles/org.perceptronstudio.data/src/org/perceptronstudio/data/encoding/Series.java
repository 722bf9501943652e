package org.perceptronstudio.data.encoding;

import org.perceptronstudio.data.ColumnType;

/**
 * What breaks a lagged window. A column name is empty where there is none.
 *
 * @param timeStep the usual time between rows
 */
public record Series(String groupColumn, String timeColumn, ColumnType timeType, double timeStep) {
  public static final Series NONE = new Series("", "", ColumnType.NUMERIC, 0);
}
