package org.perceptronstudio.ui.launch;

import java.io.IOException;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.statushandlers.StatusManager;
import org.perceptronstudio.editor.DesignEditor;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.ui.Workbench;
import org.perceptronstudio.workspace.TrainingRequest;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** Run As > Train Network, on a design's file or its editor. */
public final class TrainShortcut implements ILaunchShortcut {
  @Override
  public void launch(ISelection selection, String mode) {
    Workbench.selected(selection)
        .filter(WorkspaceFiles::isDesign)
        .map(IFile.class::cast)
        .ifPresent(file -> chooseRun(file).ifPresent(run -> launch(file, run)));
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    IFile file = ResourceUtil.getFile(editor.getEditorInput());
    String run = "";
    if (editor instanceof DesignEditor design) {
      design.commitFields();
      run = design.chosenRun();
    }
    // What is trained must be what the user sees.
    if (editor.isDirty()) {
      editor.getSite().getPage().saveEditor(editor, false);
    }
    if (file != null && !editor.isDirty()) {
      launch(file, run);
    }
  }

  /** Empty if the user cancels. A design that cannot be read is left for the launch to report. */
  private static Optional<String> chooseRun(IFile file) {
    Design design;
    try {
      design = Documents.loadDesign(WorkspaceFiles.path(file));
    } catch (IOException e) {
      return Optional.of("");
    }
    if (design.getRuns().size() < 2) {
      return Optional.of("");
    }
    return Workbench.choose(
        Display.getCurrent().getActiveShell(),
        "Train Network",
        "Choose a run:",
        design.getRuns().stream().map(Run::getName).toList());
  }

  private static void launch(IFile file, String run) {
    try {
      DebugUITools.launch(TrainingRequest.of(file, run).configuration(), ILaunchManager.RUN_MODE);
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
    }
  }
}
