package org.perceptronstudio.editor.session;

import java.util.Objects;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.gef.commands.Command;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.model.Design;

/** The one undoable command: it runs any change of a design and records how to take it back. */
public final class Edit extends Command {
  private final Design design;
  private final Runnable change;
  private @Nullable ChangeDescription recorded;

  public Edit(String label, Design design, Runnable change) {
    super(label);
    this.design = design;
    this.change = change;
  }

  /**
   * Makes the change ahead of {@link #execute}, and says whether it changed anything. A change that
   * throws is taken back.
   */
  boolean apply() {
    ChangeRecorder recorder = new ChangeRecorder(design);
    try {
      change.run();
    } catch (RuntimeException e) {
      recorder.endRecording().apply();
      throw e;
    }
    ChangeDescription description = recorder.endRecording();
    recorded = description;
    return !description.getObjectChanges().isEmpty();
  }

  @Override
  public void execute() {
    if (recorded == null) {
      apply();
    }
  }

  @Override
  public void undo() {
    Objects.requireNonNull(recorded).applyAndReverse();
  }

  @Override
  public void redo() {
    undo();
  }
}
