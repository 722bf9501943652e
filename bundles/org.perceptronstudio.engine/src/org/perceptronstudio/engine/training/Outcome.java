package org.perceptronstudio.engine.training;

/**
 * How a run ended.
 *
 * @param explanation the reason as a sentence for the user
 * @param keptEpoch the epoch whose weights were kept
 */
public record Outcome(
    StopReason reason, String explanation, int epochs, int keptEpoch, double[] weights) {}
