package org.perceptronstudio.editor;

import java.util.stream.Stream;
import org.eclipse.gef.ui.actions.ActionBarContributor;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.actions.ActionFactory;

/** Hands the Edit menu's commands to the active design editor. */
public final class DesignActions extends ActionBarContributor {
  @Override
  protected void buildActions() {
    // The workbench's own menu items serve; there are none to add.
  }

  @Override
  protected void declareGlobalActionKeys() {
    Stream.of(
            ActionFactory.UNDO, ActionFactory.REDO, ActionFactory.DELETE, ActionFactory.SELECT_ALL)
        .forEach(action -> addGlobalActionKey(action.getId()));
  }

  /** The workbench also passes the stand-in for an editor that failed to open. */
  @Override
  public void setActiveEditor(IEditorPart editor) {
    if (editor instanceof DesignEditor) {
      super.setActiveEditor(editor);
    }
  }
}
