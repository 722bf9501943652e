package org.perceptronstudio.ui.wizards;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.perceptronstudio.data.samples.SampleTable;
import org.perceptronstudio.editor.widgets.Colours;

/**
 * A preview of a teaching table: a truth table as text, anything else as points, which can be
 * clicked in.
 */
final class SamplePlot {
  private static final int DOT = 4;
  private static final int MAX_DRAWN = 2000;

  private final Canvas canvas;
  private SampleTable table = SampleTable.plane(List.of());
  private @Nullable List<List<String>> editable;

  /** The largest coordinate in view. */
  private double reach = 1;

  SamplePlot(Composite parent, Runnable changed) {
    canvas = new Canvas(parent, SWT.BORDER | SWT.DOUBLE_BUFFERED);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(
        SWT.MouseDown,
        event -> {
          List<List<String>> points = editable;
          if (points != null) {
            toggle(points, event);
            changed.run();
          }
        });
  }

  Control control() {
    return canvas;
  }

  void show(SampleTable shown) {
    table = shown;
    editable = null;
    reach =
        shown.rows().stream()
            .mapToDouble(row -> Math.max(Math.abs(number(row, 0)), Math.abs(number(row, 1))))
            .reduce(1, Math::max);
    canvas.redraw();
  }

  /** Shows points, and lets clicks change the list. */
  void edit(List<List<String>> points) {
    show(SampleTable.plane(points));
    editable = points;
    reach = 1;
  }

  private void toggle(List<List<String>> points, Event click) {
    if (!points.removeIf(
        point -> Math.hypot(place(point).x - click.x, place(point).y - click.y) <= DOT + 1)) {
      Point middle = middle();
      boolean second = click.button != 1 || (click.stateMask & SWT.SHIFT) != 0;
      points.add(
          SampleTable.point(
              (click.x - middle.x) / scale(), (middle.y - click.y) / scale(), second ? "B" : "A"));
    }
  }

  private static double number(List<String> row, int column) {
    return Double.parseDouble(row.get(column));
  }

  private Point middle() {
    return new Point(canvas.getClientArea().width / 2, canvas.getClientArea().height / 2);
  }

  private double scale() {
    return (Math.min(middle().x, middle().y) - 2.0 * DOT) / reach;
  }

  private Point place(List<String> row) {
    return new Point(
        middle().x + (int) Math.round(number(row, 0) * scale()),
        middle().y - (int) Math.round(number(row, 1) * scale()));
  }

  private void paint(GC gc) {
    Colours colours = Colours.of(canvas);
    gc.setAntialias(SWT.ON);
    gc.setBackground(colours.ground());
    gc.fillRectangle(canvas.getClientArea());
    if (table.header().get(0).equals("x")) {
      paintPoints(gc, colours);
    } else {
      paintRows(gc, colours);
    }
  }

  private void paintPoints(GC gc, Colours colours) {
    gc.setForeground(colours.line());
    gc.drawLine(0, middle().y, 2 * middle().x, middle().y);
    gc.drawLine(middle().x, 0, middle().x, 2 * middle().y);
    // An odd step takes both classes, which alternate.
    for (int i = 0; i < table.rows().size(); i += table.rows().size() / MAX_DRAWN | 1) {
      List<String> row = table.rows().get(i);
      Point at = place(row);
      if (row.getLast().equals("B")) {
        gc.setBackground(colours.orange());
        gc.fillRectangle(at.x - DOT, at.y - DOT, 2 * DOT - 1, 2 * DOT - 1);
      } else {
        gc.setBackground(colours.blue());
        gc.fillOval(at.x - DOT, at.y - DOT, 2 * DOT, 2 * DOT);
      }
    }
  }

  private void paintRows(GC gc, Colours colours) {
    gc.setFont(JFaceResources.getTextFont());
    gc.setForeground(colours.text());
    Point cell = gc.stringExtent("0 ".repeat(table.header().size() + 3));
    int perColumn =
        Integer.highestOneBit(Math.max(1, (canvas.getClientArea().height - 16) / cell.y));
    for (int i = 0; i < Math.min(table.rows().size(), MAX_DRAWN); i++) {
      List<String> row = table.rows().get(i);
      String line = String.join(" ", row.subList(0, row.size() - 1)) + " → " + row.getLast();
      gc.drawString(line, 10 + i / perColumn * cell.x, 8 + i % perColumn * cell.y, true);
    }
  }
}
