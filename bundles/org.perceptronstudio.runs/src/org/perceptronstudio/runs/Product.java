package org.perceptronstudio.runs;

/** The product's identity, as models and exports record it. */
public final class Product {
  public static final String NAME = "Perceptron Studio";
  public static final String VERSION = "0.1.0";

  private Product() {}
}
