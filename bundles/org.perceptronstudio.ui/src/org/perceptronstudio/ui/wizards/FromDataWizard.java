package org.perceptronstudio.ui.wizards;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CheckboxTableViewer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbench;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.editor.widgets.FileChooser;
import org.perceptronstudio.editor.widgets.Form;
import org.perceptronstudio.editor.widgets.Tables;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.ColumnSummary;
import org.perceptronstudio.ui.Workbench;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** New > Network from Data: pick the target, and get a design that is ready to train. */
public final class FromDataWizard extends DesignWizard {
  private String dataPath = "";
  private List<String> targets = List.of();

  /** Why the file could not be read; its settings can still be put right in the editor. */
  private String readingProblem = "";

  public FromDataWizard() {
    super("New Network from Data");
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    if (Workbench.selected(selection).orElse(null) instanceof IFile file
        && FileChooser.couldBeData(file)) {
      dataPath = file.getFullPath().toPortableString();
    }
    addPage(new TargetPage());
  }

  private Optional<IFile> dataFile() {
    return WorkspaceFiles.at(dataPath).filter(IFile::exists);
  }

  @Override
  Design createDesign(IFile file) throws IOException {
    IFile data = dataFile().orElseThrow();
    try {
      return designFor(data, targets, file);
    } catch (DataException e) {
      // The Data page shows the same message, beside the settings that answer it.
      Design design = draftFor(data, targets, file);
      Designs.layOut(design, List.of(2, 8, 1), false);
      return design;
    }
  }

  private final class TargetPage extends FormPage {
    private CheckboxTableViewer columns;
    private boolean reading;

    TargetPage() {
      super("Network from Data", "Choose a table, and tick the column to predict.");
    }

    @Override
    void build(Form form) {
      form.browse(
          "Data",
          "A table in the workspace",
          () -> dataPath,
          this::setData,
          () -> FileChooser.choosePath(getShell(), "Data File", FileChooser::couldBeData));
      addDesignField(form);
      form.heading("Target");
      columns = CheckboxTableViewer.newCheckList(form.body(), SWT.BORDER | SWT.FULL_SELECTION);
      GridDataFactory.fillDefaults()
          .span(2, 1)
          .grab(true, true)
          .hint(560, 240)
          .applyTo(columns.getControl());
      columns.getTable().setHeaderVisible(true);
      columns.setContentProvider(ArrayContentProvider.getInstance());
      addColumn("Column", 190, ColumnSummary::name);
      addColumn("Type", 100, ColumnSummary::typeId);
      addColumn("Values", 260, ColumnSummary::range);
      columns.addCheckStateListener(event -> readTargets());
      form.note(
          () ->
              readingProblem.isEmpty()
                  ? ""
                  : "⚠ " + readingProblem + " Finish, and settle this on the Data page.");
      setData(dataPath);
    }

    private void addColumn(String title, int width, Function<ColumnSummary, String> text) {
      Tables.addColumn(columns, ColumnSummary.class, title, width, text);
    }

    private void setData(String path) {
      dataPath = path;
      targets = List.of();
      readingProblem = "";
      columns.setInput(List.of());
      reading = dataFile().isPresent();
      dataFile().ifPresent(this::read);
    }

    private record Contents(List<ColumnSummary> columns, List<String> declaredTargets) {}

    private void read(IFile file) {
      String path = dataPath;
      designPath =
          NewFile.suggest(
              file.getParent().getFullPath().toPortableString(), WorkspaceFiles.stem(file));
      Workbench.inBackground(
          "Reading " + file.getName(),
          columns.getControl(),
          () -> {
            Table table = Table.read(List.of(WorkspaceFiles.path(file)), ReadOptions.DETECT);
            return new Contents(ColumnSummary.ofAll(table), table.declaredTargets());
          },
          contents -> arrived(path, contents, ""),
          failure -> arrived(path, new Contents(List.of(), List.of()), failure));
    }

    private void arrived(String path, Contents contents, String failure) {
      if (!path.equals(dataPath)) {
        return;
      }
      reading = false;
      readingProblem = failure;
      columns.setInput(contents.columns());
      for (ColumnSummary column : contents.columns()) {
        columns.setChecked(column, contents.declaredTargets().contains(column.name()));
      }
      readTargets();
      setErrorMessage(null);
    }

    private void readTargets() {
      targets =
          Arrays.stream(columns.getCheckedElements())
              .map(column -> ((ColumnSummary) column).name())
              .toList();
      update();
    }

    @Override
    Optional<String> problem() {
      if (dataFile().isEmpty()) {
        return Optional.of("Choose a data file in the workspace.");
      }
      if (targets.isEmpty() && readingProblem.isEmpty()) {
        return Optional.of(reading ? "Reading the file…" : "Tick the column to predict.");
      }
      return NewFile.designProblem(designPath);
    }
  }
}
