package org.perceptronstudio.editor;

import java.util.stream.Stream;
import org.eclipse.gef.ui.actions.ActionBarContributor;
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
}
