package org.perceptronstudio.data.encoding;

import java.util.OptionalDouble;

/**
 * How well outputs match their targets.
 *
 * @param mse the mean over rows and outputs, in the file's units
 * @param accuracy from 0 to 1, averaged over the targets that have classes; empty if none has
 */
public record Score(long rows, double mse, OptionalDouble accuracy) {}
