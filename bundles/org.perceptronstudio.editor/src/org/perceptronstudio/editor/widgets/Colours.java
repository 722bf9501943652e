package org.perceptronstudio.editor.widgets;

import java.util.function.IntBinaryOperator;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/**
 * The colours of drawings and charts, on a light or a dark ground. Blue and orange suit all eyes.
 */
public record Colours(
    Color ground,
    Color text,
    Color faint,
    Color line,
    Color green,
    Color blue,
    Color orange,
    Color error) {
  private static final Colours LIGHT =
      new Colours(
          rgb(0xffffff),
          rgb(0x20252b),
          rgb(0x68727d),
          rgb(0xaab2bc),
          rgb(0x178a78),
          rgb(0x2f6fc6),
          rgb(0xd0740a),
          rgb(0xc62828));
  private static final Colours DARK =
      new Colours(
          rgb(0x26282b),
          rgb(0xe4e7eb),
          rgb(0xa2abb5),
          rgb(0x66707b),
          rgb(0x3cc2ac),
          rgb(0x6aa5f5),
          rgb(0xf2a541),
          rgb(0xff8a80));

  /** The colours that suit the theme which a control is shown in. */
  public static Colours of(Control control) {
    return control.getShell().getBackground().getRGB().getHSB()[2] < 0.5 ? DARK : LIGHT;
  }

  /** The ground with a share of a colour mixed in. */
  public Color tint(Color colour, int percent) {
    IntBinaryOperator mix = (over, under) -> (over * percent + under * (100 - percent)) / 100;
    return new Color(
        mix.applyAsInt(colour.getRed(), ground.getRed()),
        mix.applyAsInt(colour.getGreen(), ground.getGreen()),
        mix.applyAsInt(colour.getBlue(), ground.getBlue()));
  }

  private static Color rgb(int bits) {
    return new Color(bits >> 16, bits >> 8 & 0xff, bits & 0xff);
  }
}
