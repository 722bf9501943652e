package org.perceptronstudio.engine.training;

/**
 * One point of a learning curve. Epoch 0 is the untrained network.
 *
 * @param validationLoss NaN where there are no validation rows
 */
public record Epoch(int number, double loss, double validationLoss) {}
