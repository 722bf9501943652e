package org.perceptronstudio.data.prepare;

/**
 * How to split rows.
 *
 * @param shares such as {@code 70/15/15}; empty for the file's own split, or else the default
 * @param fold in a cross-validation, the test rows are set aside and this fold takes their place
 */
public record SplitRule(String shares, Order order, long seed, Fold fold) {
  /** How rows are dealt out. */
  public enum Order {
    /** In file order for time series, otherwise stratified. */
    AUTO,
    /** Shuffled, with each class in the same proportion in every part. */
    STRATIFIED,
    RANDOM,
    ORDERED
  }
}
