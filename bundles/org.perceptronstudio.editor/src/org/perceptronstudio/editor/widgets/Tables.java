package org.perceptronstudio.editor.widgets;

import java.util.function.Function;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;

/** Builds the columns of table viewers. */
public final class Tables {
  private Tables() {}

  public static <T> TableViewerColumn addColumn(
      TableViewer viewer, Class<T> type, String title, int width, Function<T, String> text) {
    TableViewerColumn column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(title);
    column.getColumn().setWidth(width);
    column.setLabelProvider(
        ColumnLabelProvider.createTextProvider(element -> text.apply(type.cast(element))));
    return column;
  }
}
