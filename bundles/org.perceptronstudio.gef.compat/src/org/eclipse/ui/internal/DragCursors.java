package org.eclipse.ui.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Cursor;
import org.eclipse.swt.widgets.Display;

/** GEF 3.2 calls this class, which the workbench no longer has, when a palette is docked. */
public final class DragCursors {
  private static final int INVALID = 0;

  private DragCursors() {}

  public static Cursor getCursor(int side) {
    int style = side == INVALID ? SWT.CURSOR_NO : SWT.CURSOR_SIZEALL;
    return Display.getCurrent().getSystemCursor(style);
  }
}
