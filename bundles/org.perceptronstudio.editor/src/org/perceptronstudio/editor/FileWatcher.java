package org.perceptronstudio.editor;

import java.util.Arrays;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.perceptronstudio.editor.session.Session;

/** Tells an editor, on the UI thread, what has happened in the workspace to its files. */
final class FileWatcher implements IResourceChangeListener {
  private final Session session;
  private final Control owner;
  private final Runnable changed;
  private final Runnable removed;
  private final Consumer<IFile> moved;

  FileWatcher(
      Session session, Control owner, Runnable changed, Runnable removed, Consumer<IFile> moved) {
    this.session = session;
    this.owner = owner;
    this.changed = changed;
    this.removed = removed;
    this.moved = moved;
  }

  void start() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this, IResourceChangeEvent.POST_CHANGE);
    owner.addListener(
        SWT.Dispose, event -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(this));
  }

  @Override
  public void resourceChanged(IResourceChangeEvent event) {
    // A delta is valid only during this call, so what is needed of it is taken now.
    IResourceDelta own = event.getDelta().findMember(session.file().getFullPath());
    Runnable reaction = own == null ? null : reactionTo(own);
    boolean dataTouched = touchesData(event.getDelta());
    if (reaction != null || dataTouched) {
      PlatformUI.getWorkbench()
          .getDisplay()
          .asyncExec(
              () -> {
                if (!owner.isDisposed()) {
                  (reaction == null ? (Runnable) session::analyse : reaction).run();
                }
              });
    }
  }

  private @Nullable Runnable reactionTo(IResourceDelta delta) {
    if ((delta.getFlags() & IResourceDelta.MOVED_TO) != 0) {
      IFile destination = ResourcesPlugin.getWorkspace().getRoot().getFile(delta.getMovedToPath());
      return () -> moved.accept(destination);
    }
    if (delta.getKind() == IResourceDelta.REMOVED) {
      return removed;
    }
    return (delta.getFlags() & IResourceDelta.CONTENT) == 0 ? null : changed;
  }

  private boolean touchesData(IResourceDelta delta) {
    return session.dataFileNames().contains(delta.getResource().getName())
        || Arrays.stream(delta.getAffectedChildren()).anyMatch(this::touchesData);
  }
}
