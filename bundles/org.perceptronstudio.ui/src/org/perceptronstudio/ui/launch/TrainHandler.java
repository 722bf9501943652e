package org.perceptronstudio.ui.launch;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.handlers.HandlerUtil;

/** The toolbar's Train button. */
public final class TrainHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    new TrainShortcut().launch(HandlerUtil.getActiveEditorChecked(event), ILaunchManager.RUN_MODE);
    return null;
  }
}
