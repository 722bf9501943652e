package org.perceptronstudio.ui.views;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.ui.Workbench;
import org.perceptronstudio.workspace.RunProgress;
import org.perceptronstudio.workspace.TrainingJob;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** The learning curve of the latest run, live, or of the model that is selected. */
public final class CurveView extends ViewPart {
  public static final String ID = "org.perceptronstudio.ui.curve";

  private static final int REFRESH_MILLIS = 150;

  private final StackLayout stack = new StackLayout();
  private final Runnable poll = this::poll;
  private final ISelectionListener selectionListener = (part, selection) -> showSelected(selection);
  private Composite pages;
  private Label hint;
  private SashForm content;
  private CurveChart chart;
  private RunSummary summary;
  private Action stop;
  private @Nullable TrainingJob job;

  /** Counts what has been asked for, so that a slow load cannot replace a later choice. */
  private int requests;

  /** Brings the view into sight without taking the focus. */
  public static CurveView reveal(IWorkbenchPage page) throws PartInitException {
    CurveView view = (CurveView) page.showView(ID, null, IWorkbenchPage.VIEW_CREATE);
    page.bringToTop(view);
    return view;
  }

  @Override
  public void createPartControl(Composite parent) {
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    Composite empty = new Composite(pages, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(empty);
    hint = new Label(empty, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(hint);
    content = new SashForm(pages, SWT.HORIZONTAL);
    chart = new CurveChart(content);
    summary = new RunSummary(content);
    content.setWeights(3, 2);
    stop =
        new Action(
            "Stop and Keep the Best Weights",
            PlatformUI.getWorkbench()
                .getSharedImages()
                .getImageDescriptor(ISharedImages.IMG_ELCL_STOP)) {
          @Override
          public void run() {
            TrainingJob current = job;
            if (current != null) {
              current.cancel();
            }
          }
        };
    stop.setEnabled(false);
    getViewSite().getActionBars().getToolBarManager().add(stop);
    showText(
        "Open a .mlp design and press Train, or choose Run As > Train Network on it. Or select a .mlpmodel to see how it learnt.");
    getSite().getPage().addPostSelectionListener(selectionListener);
  }

  /** Shows a run until it ends. */
  public void follow(TrainingJob newJob) {
    requests++;
    job = newJob;
    poll();
  }

  private void poll() {
    TrainingJob current = job;
    if (current == null || pages.isDisposed()) {
      return;
    }
    boolean running = current.getResult() == null;
    show(current.title(), current.progress());
    stop.setEnabled(running);
    if (running) {
      pages.getDisplay().timerExec(REFRESH_MILLIS, poll);
    } else {
      job = null;
    }
  }

  private void showSelected(ISelection selection) {
    if (job == null
        && Workbench.selected(selection).filter(WorkspaceFiles::isModel).orElse(null)
            instanceof IFile file) {
      int request = ++requests;
      Workbench.inBackground(
          "Reading " + file.getName(),
          pages,
          () -> RunProgress.of(Documents.loadModel(WorkspaceFiles.path(file)), Optional.of(file)),
          progress -> {
            if (request == requests) {
              show(file.getName(), progress);
            }
          },
          this::showText);
    }
  }

  private void show(String title, RunProgress progress) {
    if (progress.curve().isEmpty()) {
      showText(title + ": " + (progress.failed() ? "⚠ " : "") + progress.status());
      return;
    }
    stack.topControl = content;
    pages.layout();
    chart.show(progress);
    summary.show(title, progress);
  }

  private void showText(String text) {
    hint.setText(text.replace("&", "&&"));
    stack.topControl = hint.getParent();
    pages.layout(true, true);
  }

  @Override
  public void setFocus() {
    pages.setFocus();
  }

  @Override
  public void dispose() {
    getSite().getPage().removePostSelectionListener(selectionListener);
    super.dispose();
  }
}
