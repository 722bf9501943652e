package org.perceptronstudio.editor.pages;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ComboBoxCellEditor;
import org.eclipse.jface.viewers.EditingSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.perceptronstudio.data.prepare.Selection;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.editor.widgets.Tables;
import org.perceptronstudio.model.ColumnKind;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.ColumnUse;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.ColumnSummary;
import org.perceptronstudio.runs.PreparedData;

/** One line for each column of the data, where its role and type can be changed. */
final class ColumnsTable {
  private static final int HISTOGRAM = 3;

  private final Session session;
  private final TableViewer viewer;

  ColumnsTable(Composite parent, Session session) {
    this.session = session;
    viewer = new TableViewer(parent, SWT.BORDER | SWT.FULL_SELECTION | SWT.VIRTUAL);
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    Table table = viewer.getTable();
    table.setHeaderVisible(true);
    table.setLinesVisible(true);
    add("Column", 130, ColumnSummary::name);
    add("Role", 95, this::roleText)
        .setEditingSupport(
            new Choice<>("Change Role", ColumnRole.VALUES, ColumnUse::getRole, ColumnUse::setRole));
    add("Type", 115, this::typeText)
        .setEditingSupport(
            new Choice<>("Change Type", ColumnKind.VALUES, ColumnUse::getKind, ColumnUse::setKind));
    add("Histogram", 90, column -> "");
    add("Missing", 72, column -> String.valueOf(column.missing()));
    add("Values", 220, ColumnSummary::range);
    add("Remark", 300, ColumnSummary::remark);
    table.addListener(SWT.PaintItem, this::paintHistogram);
    table.addListener(SWT.DefaultSelection, event -> viewer.editElement(event.item.getData(), 1));
  }

  private TableViewerColumn add(String title, int width, Function<ColumnSummary, String> text) {
    return Tables.addColumn(viewer, ColumnSummary.class, title, width, text);
  }

  void refresh() {
    if (viewer.getInput() == session.analysis().columns()) {
      viewer.refresh();
    } else {
      viewer.setInput(session.analysis().columns());
    }
  }

  /** What the user has said of a column, or else the defaults. */
  private ColumnUse use(ColumnSummary column) {
    return session.design().getData().getColumns().stream()
        .filter(use -> use.getName().equals(column.name()))
        .findFirst()
        .orElseGet(ModelFactory.eINSTANCE::createColumnUse);
  }

  private String roleText(ColumnSummary column) {
    ColumnRole role = use(column).getRole();
    Optional<PreparedData> data = session.analysis().prepared();
    if (role != ColumnRole.AUTO || data.isEmpty()) {
      return role + " ▾";
    }
    Selection selection = data.get().selection();
    if (selection.targets().stream().anyMatch(target -> target.name().equals(column.name()))) {
      return "target ▾";
    }
    if (selection.time().filter(time -> time.name().equals(column.name())).isPresent()) {
      return "time ▾";
    }
    return data.get().leftOut().containsKey(column.name()) ? "left out ▾" : "input ▾";
  }

  private String typeText(ColumnSummary column) {
    ColumnKind kind = use(column).getKind();
    return (kind == ColumnKind.AUTO ? column.typeId() : kind.getLiteral()) + " ▾";
  }

  private void paintHistogram(Event event) {
    if (event.index != HISTOGRAM || !(event.item.getData() instanceof ColumnSummary column)) {
      return;
    }
    int[] counts = column.histogram();
    int highest = Arrays.stream(counts).reduce(1, Math::max);
    int room = viewer.getTable().getColumn(HISTOGRAM).getWidth() - 10;
    int step = Math.clamp(room / Math.max(1, counts.length), 2, 14);
    event.gc.setBackground(Colours.of(viewer.getTable()).orange());
    for (int bin = 0; bin < counts.length; bin++) {
      int height = (int) Math.ceil((event.height - 6.0) * counts[bin] / highest);
      event.gc.fillRectangle(
          event.x + 2 + bin * step, event.y + event.height - 3 - height, step - 1, height);
    }
  }

  /** Edits a cell with a menu of its values. */
  private final class Choice<T> extends EditingSupport {
    private final String label;
    private final List<T> values;
    private final Function<ColumnUse, T> getter;
    private final BiConsumer<ColumnUse, T> setter;
    private final ComboBoxCellEditor editor;

    Choice(
        String label,
        List<T> values,
        Function<ColumnUse, T> getter,
        BiConsumer<ColumnUse, T> setter) {
      super(viewer);
      this.label = label;
      this.values = values;
      this.getter = getter;
      this.setter = setter;
      editor =
          new ComboBoxCellEditor(
              viewer.getTable(),
              values.stream().map(String::valueOf).toArray(String[]::new),
              SWT.READ_ONLY);
      editor.setActivationStyle(
          ComboBoxCellEditor.DROP_DOWN_ON_MOUSE_ACTIVATION
              | ComboBoxCellEditor.DROP_DOWN_ON_PROGRAMMATIC_ACTIVATION);
      CCombo combo = (CCombo) editor.getControl();
      combo.setVisibleItemCount(values.size());
      // A value picked with the mouse applies at once, not when the focus leaves.
      combo.addListener(
          SWT.Selection,
          event ->
              combo
                  .getDisplay()
                  .asyncExec(
                      () -> {
                        if (!combo.isDisposed() && !combo.getListVisible()) {
                          viewer.applyEditorValue();
                        }
                      }));
    }

    @Override
    protected CellEditor getCellEditor(Object element) {
      return editor;
    }

    @Override
    protected boolean canEdit(Object element) {
      return true;
    }

    @Override
    protected Object getValue(Object element) {
      return values.indexOf(getter.apply(use((ColumnSummary) element)));
    }

    @Override
    protected void setValue(Object element, Object index) {
      if (!index.equals(getValue(element)) && (Integer) index >= 0) {
        String name = ((ColumnSummary) element).name();
        session.edit(
            label,
            () -> {
              DataSource source = session.design().getData();
              // What was said of columns that the file no longer has would block every run.
              session
                  .analysis()
                  .data()
                  .ifPresent(
                      data ->
                          source
                              .getColumns()
                              .removeIf(use -> data.table().column(use.getName()).isEmpty()));
              setter.accept(Designs.use(source, name), values.get((Integer) index));
            });
      }
    }
  }
}
