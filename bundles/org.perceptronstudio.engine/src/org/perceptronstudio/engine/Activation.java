package org.perceptronstudio.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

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
  SOFTMAX("softmax", 0, 1),
  /** 1 at a net input of zero or more, otherwise 0. */
  THRESHOLD("threshold", 0, 1),
  /** 1 at a net input of zero or more, otherwise −1. */
  THRESHOLD_BIPOLAR("threshold-bipolar", -1, 1),
  /**
   * Cheng and others (2020): x above zero, otherwise α (max(0, 1 + (1 − t) x)^(1 / (1 − t)) − 1).
   * They learn α; here it is fixed.
   */
  PDELU("pdelu", -Activation.PDELU_ALPHA, Double.POSITIVE_INFINITY),
  /** FANN's straight pieces through six points of {@link #LOGISTIC}; see {@link #breakPoints}. */
  STEPWISE_LOGISTIC("stepwise-logistic", 0, 1),
  /** FANN's straight pieces through six points of {@link #TANH}; see {@link #breakPoints}. */
  STEPWISE_TANH("stepwise-tanh", -1, 1);

  /** The depth α at which {@link #PDELU} levels off. */
  public static final double PDELU_ALPHA = 1;

  /** The power 1 / (1 − t) in {@link #PDELU}, for the deformation t = 0.9. */
  public static final int PDELU_POWER = 10;

  private static final double[] BREAK_SHARES = {0.005, 0.05, 0.25, 0.75, 0.95, 0.995};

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

  public boolean isThreshold() {
    return this == THRESHOLD || this == THRESHOLD_BIPOLAR;
  }

  public boolean isRectifier() {
    return this == RELU || this == LEAKY_RELU || this == PDELU;
  }

  /** Whether it rises gradually from one bound to another. */
  public boolean isSigmoid() {
    return this == LOGISTIC || this == TANH || this == SOFTSIGN || isStepwise();
  }

  public boolean isStepwise() {
    return this == STEPWISE_LOGISTIC || this == STEPWISE_TANH;
  }

  /**
   * The net inputs at which a stepwise activation bends; empty for the others. As in FANN, it jumps
   * to {@link #lowest} below the first, and to {@link #highest} at the last.
   */
  public double[] breakPoints() {
    return breakShares()
        .map(share -> StrictMath.log(share / (1 - share)) / (highest - lowest))
        .toArray();
  }

  /** The values between which a stepwise activation runs straight, one for each break point. */
  public double[] breakValues() {
    return breakShares().map(share -> lowest + share * (highest - lowest)).toArray();
  }

  private DoubleStream breakShares() {
    return isStepwise() ? Arrays.stream(BREAK_SHARES) : DoubleStream.empty();
  }
}
