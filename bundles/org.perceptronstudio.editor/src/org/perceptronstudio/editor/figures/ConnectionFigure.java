package org.perceptronstudio.editor.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.perceptronstudio.editor.widgets.Colours;

/**
 * A connection as a line between every two neurons. A shortcut, whose lines would cross the layers
 * that it skips, is one arrow over their heads.
 */
public final class ConnectionFigure extends PolylineConnection {
  private static final int ARC_SEGMENTS = 24;
  private static final int ARC_STEP = 16;
  private static final int REACH = 5;

  private final Supplier<Colours> colours;
  private List<LayerFigure> skipped = List.of();
  private boolean selected;

  public ConnectionFigure(Supplier<Colours> colours) {
    this.colours = colours;
  }

  public void setSkipped(List<LayerFigure> layers) {
    skipped = layers;
  }

  public void setSelected(boolean isSelected) {
    selected = isSelected;
    repaint();
  }

  /** The strokes to draw; none until both ends are attached. */
  private List<PointList> strokes() {
    if (!(owner(getSourceAnchor()) instanceof LayerFigure source
        && owner(getTargetAnchor()) instanceof LayerFigure target)) {
      return List.of();
    }
    if (!skipped.isEmpty()) {
      return arrow(source.getBounds().getTop(), target.getBounds().getTop());
    }
    List<PointList> lines = new ArrayList<>();
    for (Point from : source.neurons()) {
      for (Point to : target.neurons()) {
        int rim = to.x > from.x ? LayerFigure.RADIUS + 1 : -LayerFigure.RADIUS - 1;
        lines.add(new PointList(new int[] {from.x + rim, from.y, to.x - rim, to.y}));
      }
    }
    return lines;
  }

  private static @Nullable IFigure owner(@Nullable ConnectionAnchor anchor) {
    return anchor == null ? null : anchor.getOwner();
  }

  private List<PointList> arrow(Point from, Point to) {
    int clear =
        skipped.stream()
            .mapToInt(layer -> layer.getBounds().y)
            .reduce(Math.min(from.y, to.y), Math::min);
    // A cubic curve rises three quarters of the way to its control points.
    double control = (8.0 * (clear - ARC_STEP * skipped.size()) - from.y - to.y) / 6;
    PointList arc = new PointList();
    for (int i = 0; i <= ARC_SEGMENTS; i++) {
      double t = (double) i / ARC_SEGMENTS;
      double s = 1 - t;
      double x = from.x + (to.x - from.x) * t * t * (3 - 2 * t);
      arc.addPoint(
          (int) Math.round(x),
          (int) Math.round(s * s * s * from.y + 3 * s * t * control + t * t * t * to.y));
    }
    return List.of(
        arc, new PointList(new int[] {to.x - 6, to.y - 7, to.x, to.y, to.x + 4, to.y - 8}));
  }

  /** The strokes follow from the layers, so there is nothing to route. */
  @Override
  public void layout() {
    repaint();
  }

  @Override
  public Rectangle getBounds() {
    return strokes().stream()
        .map(stroke -> stroke.getBounds().getCopy())
        .reduce(Rectangle::union)
        .orElseGet(Rectangle::new)
        .expand(REACH, REACH);
  }

  /** Near a stroke, but not on a layer: clicks there are the layer's. */
  @Override
  public boolean containsPoint(int x, int y) {
    boolean onLayer =
        Stream.of(owner(getSourceAnchor()), owner(getTargetAnchor()))
            .anyMatch(end -> end != null && end.containsPoint(x, y));
    Rectangle around = new Rectangle(x - REACH, y - REACH, 2 * REACH, 2 * REACH);
    return !onLayer && strokes().stream().anyMatch(stroke -> stroke.intersects(around));
  }

  @Override
  public void paintFigure(Graphics graphics) {
    Colours theme = colours.get();
    graphics.setAntialias(SWT.ON);
    graphics.setForegroundColor(selected ? theme.blue() : theme.line());
    graphics.setLineWidth(skipped.isEmpty() ? 1 : 2);
    strokes().forEach(graphics::drawPolyline);
  }
}
