package org.perceptronstudio.engine;

/**
 * The penalties that an objective adds to its loss, and the noise it trains under. Penalties cover
 * the free weights other than biases. Zero switches a term off.
 *
 * @param decay times ½ Σ w²
 * @param lasso times Σ |w|
 * @param elimination times Σ w² / (scale² + w²), after Weigend, Rumelhart and Huberman (1991)
 * @param groupLasso times Σ √n ‖g‖, over the n weights g that leave each input or hidden unit,
 *     after Scardapane and others (2017)
 * @param sensitivity times half the mean over the rows of Σ (∂output / ∂input)²
 */
public record Regularisation(
    double decay,
    double lasso,
    double elimination,
    double eliminationScale,
    double groupLasso,
    double sensitivity,
    Noise noise) {

  /** No penalty and no noise. */
  public static final Regularisation NONE = ofDecay(0);

  /**
   * Disturbs gradients, and never values or outputs.
   *
   * @param jitter the deviation of Gaussian noise on the inputs
   * @param weights the deviation of Gaussian noise on the free weights, drawn for each batch
   * @param relative whether that deviation is a share of each weight
   * @param dropout the chance that a hidden unit is left out of a row (Srivastava and others,
   *     2014); the others are scaled up, so the trained weights need no correction
   */
  public record Noise(double jitter, double weights, boolean relative, double dropout) {
    public static final Noise NONE = new Noise(0, 0, false, 0);

    public boolean isOn() {
      return jitter > 0 || weights > 0 || dropout > 0;
    }
  }

  public static Regularisation ofDecay(double decay) {
    return new Regularisation(decay, 0, 0, 1, 0, 0, Noise.NONE);
  }
}
