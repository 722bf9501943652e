package org.perceptronstudio.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.gef.DefaultEditDomain;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.ui.actions.ActionRegistry;
import org.eclipse.gef.ui.actions.DeleteAction;
import org.eclipse.gef.ui.actions.RedoAction;
import org.eclipse.gef.ui.actions.SelectAllAction;
import org.eclipse.gef.ui.actions.UndoAction;
import org.eclipse.gef.ui.actions.UpdateAction;
import org.eclipse.gef.ui.actions.WorkbenchPartAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.SaveAsDialog;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.perceptronstudio.editor.diagram.DiagramPage;
import org.perceptronstudio.editor.pages.DataPage;
import org.perceptronstudio.editor.pages.PropertiesPage;
import org.perceptronstudio.editor.pages.RunsPage;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.Failures;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** The editor of {@code .mlp} files: Network, Data and Runs pages on one undo stack. */
public final class DesignEditor extends MultiPageEditorPart {
  public static final String ID = "org.perceptronstudio.editor.design";

  private final DefaultEditDomain domain = new DefaultEditDomain(this);
  private final ActionRegistry actions = new ActionRegistry();
  private final List<UpdateAction> updatable = new ArrayList<>();
  private final List<Runnable> committers = new ArrayList<>();

  /** Null if the file could not be loaded, as are the pages. */
  private Session session;

  private DiagramPage diagram;
  private RunsPage runs;
  private String failure = "";

  /** The file's time on disk when it was last loaded or saved here. */
  private long knownTime;

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    super.init(site, input);
    setPartName(input.getName());
    if (!(input instanceof IFileEditorInput fileInput)) {
      failure =
          "Copy "
              + input.getName()
              + " and its data into a project of the workspace, and open it there.";
      return;
    }
    try {
      session =
          new Session(
              load(fileInput.getFile()),
              fileInput.getFile(),
              domain.getCommandStack(),
              site.getShell().getDisplay());
    } catch (IOException e) {
      failure = Failures.message(e) + "\n\nThe file has been left as it is.";
    }
  }

  /** An empty file, as New > File makes it, is an empty design. */
  private Design load(IFile file) throws IOException {
    java.nio.file.Path path = WorkspaceFiles.path(file);
    Design design = Files.size(path) == 0 ? Designs.empty() : Documents.loadDesign(path);
    knownTime = path.toFile().lastModified();
    return design;
  }

  @Override
  protected void createPages() {
    if (session == null) {
      Composite page = new Composite(getContainer(), SWT.NONE);
      GridLayoutFactory.swtDefaults().margins(16, 16).applyTo(page);
      Label message = new Label(page, SWT.WRAP);
      message.setText(failure.replace("&", "&&"));
      GridDataFactory.fillDefaults().grab(true, true).applyTo(message);
      setPageText(addPage(page), "Problem");
      return;
    }
    diagram = new DiagramPage(getContainer(), session, domain);
    DataPage data = new DataPage(getContainer(), session);
    runs = new RunsPage(getContainer(), session);
    setPageText(addPage(diagram.control()), "Network");
    setPageText(addPage(data.control()), "Data");
    setPageText(addPage(runs.control()), "Runs");
    committers.addAll(List.of(data::commit, runs::commit));
    getSite().setSelectionProvider(diagram.viewer());
    createActions();
    diagram.viewer().addSelectionChangedListener(event -> updateActions());
    session.onChange(getContainer(), this::updateActions);
    new FileWatcher(session, getContainer(), this::reloadIfClean, this::closeIfClean, this::follow)
        .start();
  }

  private void createActions() {
    DeleteAction delete =
        new DeleteAction((IWorkbenchPart) this) {
          /** On the other pages the key belongs to the text fields. */
          @Override
          protected boolean calculateEnabled() {
            return getActivePage() == 0 && super.calculateEnabled();
          }
        };
    delete.setSelectionProvider(diagram.viewer());
    List<WorkbenchPartAction> edits = List.of(new UndoAction(this), new RedoAction(this), delete);
    edits.forEach(actions::registerAction);
    updatable.addAll(edits);
    actions.registerAction(
        new SelectAllAction(this) {
          @Override
          public void run() {
            if (getSite().getShell().getDisplay().getFocusControl() instanceof Text text) {
              text.selectAll();
            } else {
              super.run();
            }
          }
        });
    MenuManager menu = new MenuManager();
    edits.forEach(menu::add);
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    diagram.viewer().setContextMenu(menu);
    getEditorSite().registerContextMenu(ID, menu, diagram.viewer(), true);
  }

  private void updateActions() {
    updatable.forEach(UpdateAction::update);
    firePropertyChange(PROP_DIRTY);
  }

  @Override
  protected void pageChange(int page) {
    super.pageChange(page);
    updateActions();
  }

  @Override
  public void setFocus() {
    if (diagram != null && getActivePage() == 0) {
      diagram.viewer().getControl().setFocus();
    } else {
      super.setFocus();
    }
  }

  /** The run to train from this editor: empty where the design has just one. */
  public String chosenRun() {
    return session == null || session.design().getRuns().size() < 2
        ? ""
        : runs.selected().map(Run::getName).orElse("");
  }

  /** Takes over text that is still being typed in any field. */
  public void commitFields() {
    List.copyOf(committers).forEach(Runnable::run);
  }

  @Override
  public boolean isDirty() {
    return domain.getCommandStack().isDirty();
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    boolean saved =
        (!isChangedOnDisk()
                || MessageDialog.openQuestion(
                    getSite().getShell(),
                    "File Changed",
                    session.file().getName()
                        + " has changed on the disk. Replace it with what is in the editor?"))
            && saveTo(session.file(), () -> {});
    if (!saved && monitor != null) {
      monitor.setCanceled(true);
    }
  }

  private boolean isChangedOnDisk() {
    IPath location = session.file().getLocation();
    long time = location == null ? 0 : location.toFile().lastModified();
    return time != 0 && time != knownTime;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return session != null;
  }

  @Override
  public void doSaveAs() {
    SaveAsDialog dialog = new SaveAsDialog(getSite().getShell());
    dialog.setOriginalFile(session.file());
    if (dialog.open() == Window.OK) {
      IFile file = ResourcesPlugin.getWorkspace().getRoot().getFile(dialog.getResult());
      saveTo(file, () -> follow(file));
    }
  }

  private boolean saveTo(IFile file, Runnable afterwards) {
    commitFields();
    try {
      Design design = session.fittedDesign();
      boolean elsewhere =
          !file.getParent().equals(session.file().getParent())
              && session.file().getLocation() != null;
      if (elsewhere) {
        Designs.rebase(
            design,
            WorkspaceFiles.path(session.file().getParent()),
            WorkspaceFiles.path(file.getParent()));
      }
      WorkspaceFiles.save(design, file);
      knownTime = WorkspaceFiles.path(file).toFile().lastModified();
      if (elsewhere) {
        session.replace(design);
      }
    } catch (IOException e) {
      MessageDialog.openError(getSite().getShell(), "Save Failed", Failures.message(e));
      return false;
    }
    domain.getCommandStack().markSaveLocation();
    afterwards.run();
    updateActions();
    return true;
  }

  private void follow(IFile file) {
    session.moveTo(file);
    setInputWithNotify(new FileEditorInput(file));
    setPartName(file.getName());
  }

  private void reloadIfClean() {
    if (!isDirty() && isChangedOnDisk()) {
      try {
        session.replace(load(session.file()));
      } catch (IOException e) {
        getEditorSite().getActionBars().getStatusLineManager().setErrorMessage(Failures.message(e));
      }
    }
  }

  private void closeIfClean() {
    if (!isDirty()) {
      getSite().getPage().closeEditor(this, false);
    }
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == ActionRegistry.class) {
      return type.cast(actions);
    }
    if (type == CommandStack.class) {
      return type.cast(domain.getCommandStack());
    }
    if (type == GraphicalViewer.class && diagram != null) {
      return type.cast(diagram.viewer());
    }
    if (type == IPropertySheetPage.class && session != null) {
      PropertiesPage page = new PropertiesPage(session, actions);
      committers.add(page::commit);
      return type.cast(page);
    }
    return super.getAdapter(type);
  }

  @Override
  public void dispose() {
    if (session != null) {
      session.dispose();
    }
    domain.setActiveTool(null);
    actions.dispose();
    super.dispose();
  }
}
