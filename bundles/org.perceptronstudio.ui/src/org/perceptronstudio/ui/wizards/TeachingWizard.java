package org.perceptronstudio.ui.wizards;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.data.samples.Formula;
import org.perceptronstudio.data.samples.SampleTable;
import org.perceptronstudio.editor.widgets.Form;
import org.perceptronstudio.editor.widgets.Typed;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.runs.Failures;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** New > Network with Teaching Data: makes a table on the spot, and a design for it. */
public final class TeachingWizard extends DesignWizard {
  private static final String TRUTH_TABLE = "Truth table";
  private static final String POINTS = "Points that you click";
  private static final int MAX_BITS = 5;

  private String folder = "";
  private String kind = TRUTH_TABLE;
  private String outputs = "0110";
  private String rows = "";
  private String noise = "";
  private final List<List<String>> points = new ArrayList<>();

  public TeachingWizard() {
    super("New Network with Teaching Data");
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    folder = NewFile.folderOf(selection);
    designPath = NewFile.suggest(folder, "logic");
    addPage(new DataChoicePage());
  }

  private Optional<Formula> formula() {
    return Arrays.stream(Formula.values())
        .filter(formula -> formula.title().equals(kind))
        .findFirst();
  }

  private SampleTable table() throws DataException {
    if (formula().isPresent()) {
      Formula formula = formula().get();
      return formula.generate(
          rows.isEmpty()
              ? formula.usualRows()
              : Typed.whole(rows, Formula.MIN_ROWS, Formula.MAX_ROWS),
          noise.isEmpty() ? formula.usualNoise() : Typed.number(noise, 100),
          1);
    }
    SampleTable table =
        kind.equals(POINTS) ? SampleTable.plane(points) : SampleTable.truthTable(outputs);
    if (table.rows().stream().map(List::getLast).distinct().count() < 2) {
      throw new DataException(
          kind.equals(POINTS)
              ? "Click some points of each class."
              : "The outputs need both a 0 and a 1.");
    }
    return table;
  }

  private static IFile dataFileOf(IFile design) {
    return design.getParent().getFile(IPath.fromOSString(WorkspaceFiles.stem(design) + ".csv"));
  }

  @Override
  Design createDesign(IFile file) throws IOException {
    SampleTable table = table();
    WorkspaceFiles.write(table.toCsv().getBytes(StandardCharsets.UTF_8), dataFileOf(file));
    Design design = designFor(dataFileOf(file), List.of(table.header().getLast()), file);
    // Only where noise can be overfitted is there something to hold rows back for.
    if (formula().filter(formula -> formula.usualNoise() > 0).isEmpty()) {
      design.getData().setSplit("100/0/0");
    }
    return design;
  }

  private final class DataChoicePage extends FormPage {
    private Text outputsField;
    private Text rowsField;
    private Text noiseField;
    private SamplePlot plot;

    DataChoicePage() {
      super("Teaching Data", "Make a table on the spot. It is saved as CSV beside the design.");
    }

    @Override
    void build(Form form) {
      List<String> kinds =
          Stream.concat(
                  Stream.of(TRUTH_TABLE, POINTS),
                  Arrays.stream(Formula.values()).map(Formula::title))
              .toList();
      form.choice("Data", "What kind of table to make", kinds, () -> kind, this::setKind);
      outputsField =
          form.text(
              "Outputs",
              "One 0 or 1 for each row, counting up: 0001 is AND, 0110 is XOR",
              () -> outputs,
              text -> outputs = text);
      outputsField.setTextLimit(1 << MAX_BITS);
      rowsField = form.text("Rows", "How many rows to generate", () -> rows, text -> rows = text);
      noiseField =
          form.text("Noise", "The deviation of the noise added", () -> noise, text -> noise = text);
      addDesignField(form);
      form.note(
          () ->
              kind.equals(POINTS)
                  ? "Click for class A; right-click or Shift+click for class B. Click a point to remove it."
                  : "");
      plot = new SamplePlot(form.body(), this::update);
      GridDataFactory.fillDefaults()
          .span(2, 1)
          .grab(true, true)
          .hint(480, 280)
          .applyTo(plot.control());
    }

    private void setKind(String chosen) {
      kind = chosen;
      designPath =
          NewFile.suggest(
              folder, formula().map(Formula::id).orElse(kind.equals(POINTS) ? "points" : "logic"));
    }

    @Override
    Optional<String> problem() {
      outputsField.setEnabled(kind.equals(TRUTH_TABLE));
      rowsField.setEnabled(formula().isPresent());
      noiseField.setEnabled(formula().filter(formula -> formula != Formula.PARITY).isPresent());
      rowsField.setMessage(
          formula().map(formula -> String.valueOf(formula.usualRows())).orElse(""));
      noiseField.setMessage(formula().map(formula -> Labels.of(formula.usualNoise())).orElse(""));
      try {
        if (kind.equals(POINTS)) {
          plot.edit(points);
          table();
        } else {
          plot.show(table());
        }
      } catch (DataException | IllegalArgumentException e) {
        return Optional.of(Failures.message(e));
      }
      return NewFile.designProblem(designPath)
          .or(
              () ->
                  NewFile.problemIfThere(dataFileOf(WorkspaceFiles.at(designPath).orElseThrow())));
    }
  }
}
