package org.perceptronstudio.ui.views;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.EditorPart;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.editor.widgets.FileChooser;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.files.AtomicFiles;
import org.perceptronstudio.runs.Descriptions;
import org.perceptronstudio.runs.LoadedModel;
import org.perceptronstudio.runs.Results;
import org.perceptronstudio.ui.Workbench;
import org.perceptronstudio.ui.wizards.ExportWizard;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** Shows what a {@code .mlpmodel} holds, and applies, scores or exports it. */
public final class ModelViewer extends EditorPart {
  private Text text;
  private Composite buttons;

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    if (!(input instanceof IFileEditorInput)) {
      throw new PartInitException(
          "Copy " + input.getName() + " into a project of the workspace, and open it there.");
    }
    setSite(site);
    setInput(input);
    setPartName(input.getName());
  }

  private IFile file() {
    return ((IFileEditorInput) getEditorInput()).getFile();
  }

  private LoadedModel model() throws IOException {
    return LoadedModel.load(WorkspaceFiles.path(file()));
  }

  @Override
  public void createPartControl(Composite parent) {
    GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(parent);
    buttons = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).applyTo(buttons);
    addButton("Export…", this::export);
    addButton(
        "Predict for a File…",
        () -> withData("Predict", data -> write(model(), data, "predicted")));
    addButton("Evaluate on a File…", () -> withData("Evaluate", this::evaluate));
    addButton("Read a Hidden Layer…", this::chooseLayer);
    text = new Text(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults().grab(true, true).applyTo(text);
    describe();
  }

  /** Reads the file anew, since a launch may have replaced it. */
  private void describe() {
    Workbench.inBackground(
        "Reading " + file().getName(),
        text,
        () -> String.join("\n", Descriptions.of(model())),
        text::setText,
        text::setText);
  }

  private void addButton(String title, Runnable action) {
    Button button = new Button(buttons, SWT.PUSH);
    button.setText(title);
    button.addListener(SWT.Selection, event -> action.run());
  }

  private void export() {
    ExportWizard wizard = new ExportWizard();
    wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(file()));
    new WizardDialog(getSite().getShell(), wizard).open();
  }

  /** Work on a data file, which ends in a few lines for the user. */
  private interface DataAction {
    List<String> run(IFile data) throws IOException;
  }

  private void withData(String title, DataAction action) {
    Shell shell = getSite().getShell();
    for (IFile data :
        FileChooser.choose(shell, title, false, FileChooser::couldBeData, file().getParent())) {
      Workbench.inBackground(
          title + " " + data.getName(),
          text,
          () -> action.run(data),
          lines -> MessageDialog.openInformation(shell, title, String.join("\n\n", lines)),
          failure -> MessageDialog.openError(shell, title, failure));
    }
  }

  private void chooseLayer() {
    Workbench.inBackground(
        "Reading " + file().getName(),
        text,
        () ->
            model().document().getNetwork().getLayers().stream()
                .filter(layer -> layer.getKind() == LayerKind.HIDDEN)
                .map(Layer::getName)
                .toList(),
        names ->
            Workbench.choose(
                    getSite().getShell(),
                    "Read a Hidden Layer",
                    "Choose the layer whose outputs to write:",
                    names)
                .ifPresent(
                    name ->
                        withData(
                            "Read " + name, data -> write(model().upTo(name), data, "features"))),
        text::setText);
  }

  private static List<String> write(LoadedModel model, IFile data, String suffix)
      throws IOException {
    IFile answers =
        WorkspaceFiles.unused(data.getParent(), WorkspaceFiles.stem(data) + "-" + suffix, "csv");
    List<String> lines = new ArrayList<>(List.of("Wrote " + answers.getFullPath() + "."));

    AtomicFiles.write(
        WorkspaceFiles.path(answers),
        stream -> {
          Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
          lines.addAll(model.predict(WorkspaceFiles.path(data), ReadOptions.DETECT, out));
          out.flush();
        });
    WorkspaceFiles.refresh(answers);
    return lines;
  }

  private List<String> evaluate(IFile data) throws IOException {
    LoadedModel.Evaluation evaluation =
        model().evaluate(WorkspaceFiles.path(data), ReadOptions.DETECT);
    return Stream.concat(
            Stream.of(Results.line(evaluation.score()).replaceAll(" {2,}", "  ")),
            evaluation.warnings().stream())
        .toList();
  }

  @Override
  public void setFocus() {
    buttons.setFocus();
    describe();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    // A model is never changed here.
  }

  @Override
  public void doSaveAs() {
    // A model is never changed here.
  }
}
