package org.perceptronstudio.runs;

import java.util.List;

/**
 * A model's answer for one row.
 *
 * @param values target by target, its value in the user's units or its classes' probabilities
 * @param targets target by target, its value or class as text
 */
public record Answer(double[] values, List<String> targets) {}
