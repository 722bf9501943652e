package org.perceptronstudio.editor.figures;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.model.LayerKind;

/** A layer as a column of neurons under its name. A large one shows its first and last few. */
public final class LayerFigure extends Figure {
  static final int RADIUS = 9;

  private static final int PITCH = 25;
  private static final int MAX_SLOTS = 10;
  private static final int HEADER = 28;
  private static final int FOOTER = 26;
  private static final int PADDING = 10;
  private static final int MIN_WIDTH = 84;
  private static final int MAX_NAME = 22;

  private final Supplier<Colours> colours;
  private LayerLook look = new LayerLook("", LayerKind.HIDDEN, 1, "", List.of(), "");
  private boolean selected;

  public LayerFigure(Supplier<Colours> colours) {
    this.colours = colours;
  }

  public void setLook(LayerLook newLook) {
    look = newLook;
    String problem = look.problem().isEmpty() ? "" : "\n" + look.problem();
    setToolTip(
        new org.eclipse.draw2d.Label(" " + look.name() + ": " + look.caption() + problem + " "));
    repaint();
  }

  public void setSelected(boolean isSelected) {
    selected = isSelected;
    repaint();
  }

  /** The size that the current look needs. */
  public Dimension neededSize() {
    int names = 0;
    for (int slot = 0; slot < slots(); slot++) {
      names = Math.max(names, width(unitName(slot), plain()));
    }
    int neurons = names == 0 ? 0 : names + 2 * RADIUS + PADDING;
    int text = Math.max(width(shorten(look.name()), bold()), width(look.caption(), plain()));
    return new Dimension(
        Math.max(MIN_WIDTH, Math.max(neurons, text) + 2 * PADDING),
        HEADER + slots() * PITCH + FOOTER);
  }

  /** The centres of the neurons that are drawn. */
  List<Point> neurons() {
    return IntStream.range(0, slots())
        .filter(slot -> !isEllipsis(slot))
        .mapToObj(this::centre)
        .toList();
  }

  private int slots() {
    return Math.min(look.size(), MAX_SLOTS);
  }

  private boolean isEllipsis(int slot) {
    return look.size() > MAX_SLOTS && slot == MAX_SLOTS - 3;
  }

  private String unitName(int slot) {
    int unit = slot > MAX_SLOTS - 3 ? look.size() - slots() + slot : slot;
    return isEllipsis(slot) || unit >= look.unitNames().size()
        ? ""
        : shorten(look.unitNames().get(unit));
  }

  private static String shorten(String text) {
    String line = text.replaceAll("\\s+", " ");
    return line.length() <= MAX_NAME
        ? line
        : line.substring(0, MAX_NAME / 2) + "…" + line.substring(line.length() - MAX_NAME / 2 + 1);
  }

  /** Named neurons stand at the inner edge, so that no connection crosses a name. */
  private Point centre(int slot) {
    Rectangle box = getBounds();
    int x = box.x + box.width / 2;
    if (!look.unitNames().isEmpty()) {
      x =
          look.kind() == LayerKind.INPUT
              ? box.right() - PADDING - RADIUS
              : box.x + PADDING + RADIUS;
    }
    return new Point(x, box.y + HEADER + slot * PITCH + PITCH / 2);
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    Colours theme = colours.get();
    Color accent =
        switch (look.kind()) {
          case INPUT -> theme.green();
          case HIDDEN -> theme.blue();
          case OUTPUT -> theme.orange();
        };
    Rectangle box = getBounds().getCopy().shrink(1, 1).resize(-1, -1);
    graphics.setAntialias(SWT.ON);
    graphics.setBackgroundColor(theme.tint(accent, selected ? 20 : 8));
    graphics.fillRoundRectangle(box, 16, 16);
    graphics.setForegroundColor(
        look.problem().isEmpty() ? theme.tint(accent, selected ? 100 : 45) : theme.error());
    graphics.setLineStyle(look.problem().isEmpty() ? SWT.LINE_SOLID : SWT.LINE_DASH);
    graphics.setLineWidth(selected ? 2 : 1);
    graphics.drawRoundRectangle(box, 16, 16);
    graphics.setLineStyle(SWT.LINE_SOLID);
    centred(graphics, shorten(look.name()), bold(), theme.text(), box.y + 6);
    centred(graphics, look.caption(), plain(), theme.faint(), box.bottom() - FOOTER + 4);
    for (int slot = 0; slot < slots(); slot++) {
      paintSlot(graphics, slot, theme, accent);
    }
  }

  private void paintSlot(Graphics graphics, int slot, Colours theme, Color accent) {
    Point centre = centre(slot);
    if (isEllipsis(slot)) {
      graphics.setBackgroundColor(theme.faint());
      for (int offset = -6; offset <= 6; offset += 6) {
        graphics.fillOval(centre.x - 1, centre.y + offset - 1, 3, 3);
      }
      return;
    }
    Rectangle disc = new Rectangle(centre.x - RADIUS, centre.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
    graphics.setBackgroundColor(theme.tint(accent, 35));
    graphics.fillOval(disc);
    graphics.setForegroundColor(accent);
    graphics.setLineWidth(2);
    graphics.drawOval(disc);
    String name = unitName(slot);
    Dimension extent = FigureUtilities.getStringExtents(name, plain());
    int gap = RADIUS + PADDING * 2 / 3;
    graphics.setForegroundColor(theme.text());
    graphics.drawString(
        name,
        look.kind() == LayerKind.INPUT ? centre.x - gap - extent.width : centre.x + gap,
        centre.y - extent.height / 2);
  }

  private void centred(Graphics graphics, String text, Font font, Color colour, int top) {
    graphics.setFont(font);
    graphics.setForegroundColor(colour);
    graphics.drawString(text, getBounds().x + (getBounds().width - width(text, font)) / 2, top);
  }

  private static int width(String text, Font font) {
    return text.isEmpty() ? 0 : FigureUtilities.getStringExtents(text, font).width;
  }

  private static Font plain() {
    return JFaceResources.getDialogFont();
  }

  private static Font bold() {
    return JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT);
  }
}
