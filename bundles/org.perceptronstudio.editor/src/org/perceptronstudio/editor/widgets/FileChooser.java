package org.perceptronstudio.editor.widgets;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.dialogs.ElementTreeSelectionDialog;
import org.eclipse.ui.model.WorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** Lets the user pick files from the workspace's tree. */
public final class FileChooser {
  private FileChooser() {}

  public static List<IFile> choose(
      Shell shell,
      String title,
      boolean several,
      Predicate<IFile> wanted,
      @Nullable IResource start) {
    ElementTreeSelectionDialog dialog =
        new ElementTreeSelectionDialog(
            shell, new WorkbenchLabelProvider(), new WorkbenchContentProvider());
    dialog.setTitle(title);
    dialog.setMessage(
        several ? "Choose a file, or several with the same columns:" : "Choose a file:");
    dialog.setAllowMultiple(several);
    dialog.setHelpAvailable(false);
    dialog.setInput(ResourcesPlugin.getWorkspace().getRoot());
    if (start != null) {
      dialog.setInitialSelection(start);
    }
    dialog.addFilter(
        new ViewerFilter() {
          @Override
          public boolean select(Viewer viewer, Object parent, Object element) {
            return !((IResource) element).getName().startsWith(".")
                && (!(element instanceof IFile file) || wanted.test(file));
          }
        });
    dialog.setValidator(
        chosen ->
            chosen.length > 0 && Arrays.stream(chosen).allMatch(IFile.class::isInstance)
                ? Status.info("")
                : Status.error(""));
    return dialog.open() == Window.OK
        ? Arrays.stream(dialog.getResult()).map(IFile.class::cast).toList()
        : List.of();
  }

  public static boolean couldBeData(IFile file) {
    return !WorkspaceFiles.isDesign(file) && !WorkspaceFiles.isModel(file);
  }

  /** The full workspace path of one file. */
  public static Optional<String> choosePath(Shell shell, String title, Predicate<IFile> wanted) {
    return choose(shell, title, false, wanted, null).stream()
        .findFirst()
        .map(file -> file.getFullPath().toPortableString());
  }

  /** Files as a design in {@code folder} names them, separated as {@link Typed#list} expects. */
  public static Optional<String> chooseRelative(
      Shell shell, String title, boolean several, Predicate<IFile> wanted, IContainer folder) {
    List<String> chosen =
        choose(shell, title, several, wanted.and(file -> file.getLocation() != null), folder)
            .stream()
            .map(
                file ->
                    Designs.reference(folder.getLocation().toPath(), file.getLocation().toPath()))
            .toList();
    return chosen.isEmpty() ? Optional.empty() : Optional.of(Typed.join(chosen));
  }
}
