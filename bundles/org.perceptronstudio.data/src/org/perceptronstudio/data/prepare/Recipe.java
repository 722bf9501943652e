package org.perceptronstudio.data.prepare;

import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.ColumnType;

/**
 * What the user has said about a table.
 *
 * @param roles by column name; targets keep this order
 * @param types overrides of the types found
 * @param filters conditions that a row must meet
 * @param lags how many earlier rows each row is shown with
 * @param autoassociative whether the inputs are also the targets
 */
public record Recipe(
    Map<String, Role> roles,
    Map<String, ColumnType> types,
    List<String> filters,
    int lags,
    boolean autoassociative) {}
