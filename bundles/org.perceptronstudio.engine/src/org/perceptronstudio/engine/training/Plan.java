package org.perceptronstudio.engine.training;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * What the training loop is to do.
 *
 * @param goal whether the outputs for the training rows are good enough to stop at
 */
public record Plan(
    TrainingMethod method,
    Settings settings,
    long seed,
    int epochs,
    Optional<Predicate<double[]>> goal) {}
