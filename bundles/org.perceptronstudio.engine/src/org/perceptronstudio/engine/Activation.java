package org.perceptronstudio.engine;

import java.util.List;

/** What a layer's units make of their net input. */
public enum Activation {
  LINEAR("linear"),
  LOGISTIC("logistic", 0, 1),
  TANH("tanh", -1, 1),
  SOFTSIGN("softsign", -1, 1),
  RELU("relu", 0, Double.POSITIVE_INFINITY),
  LEAKY_RELU("leaky-relu"),
  GAUSSIAN("gaussian", 0, 1),
  SINE("sine", -1, 1),
  COSINE("cosine", -1, 1),
  SOFTMAX("softmax", 0, 1);

  /** The slope of {@link #LEAKY_RELU} below zero. */
  public static final double LEAK = 0.01;

  private final String id;
  private final double lowest;
  private final double highest;

  Activation(String id) {
    this(id, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  Activation(String id, double lowest, double highest) {
    this.id = id;
    this.lowest = lowest;
    this.highest = highest;
  }

  public static Activation of(String id) {
    return Choices.find("activation", id, List.of(values()), Activation::id);
  }

  /** The name used in files, on the command line and in the IDE. */
  public String id() {
    return id;
  }

  public double lowest() {
    return lowest;
  }

  public double highest() {
    return highest;
  }
}
