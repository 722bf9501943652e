package org.perceptronstudio.data.prepare;

import java.util.List;

/** The table's rows in each part, in file order, and what the user should know of them. */
public record Split(int[] train, int[] validation, int[] test, List<String> notes) {}
