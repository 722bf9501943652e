package org.perceptronstudio.data.prepare;

/** The table's rows in each part, in file order. */
public record Split(int[] train, int[] validation, int[] test) {}
