package org.perceptronstudio.editor.pages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.ui.actions.ActionRegistry;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.perceptronstudio.data.Labels;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.Form;
import org.perceptronstudio.editor.widgets.Typed;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.model.Connection;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Node;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.MethodCatalogue;

/** The Properties view's page for what is selected in the diagram. */
public final class PropertiesPage extends Page implements IPropertySheetPage {
  private static final int MAX_UNITS = 100_000;

  private static final double MAX_GAIN = 1000;

  private final Session session;
  private final ActionRegistry actions;
  private Form form;
  private @Nullable EObject subject;
  private boolean followsData;

  public PropertiesPage(Session session, ActionRegistry actions) {
    this.session = session;
    this.actions = actions;
  }

  @Override
  public void createControl(Composite parent) {
    form = Form.scrolling(parent, (title, change) -> session.edit("Change " + title, change));
    build();
    session.onChange(form.control(), this::refresh);
  }

  @Override
  public void setActionBars(IActionBars bars) {
    for (String id : List.of(ActionFactory.UNDO.getId(), ActionFactory.REDO.getId())) {
      bars.setGlobalActionHandler(id, actions.getAction(id));
    }
  }

  @Override
  public void selectionChanged(IWorkbenchPart part, ISelection selection) {
    Object model =
        selection instanceof IStructuredSelection chosen
                && chosen.size() == 1
                && chosen.getFirstElement() instanceof EditPart editPart
            ? editPart.getModel()
            : null;
    EObject newSubject =
        model instanceof Node node
            ? node.getLayer()
            : model instanceof Connection connection ? connection : null;
    if (newSubject != subject) {
      commit();
      subject = newSubject;
      build();
      refresh();
    }
  }

  /** Takes over text that is still being typed. */
  public void commit() {
    if (form != null && !form.control().isDisposed()) {
      form.commit();
    }
  }

  private void refresh() {
    if (followsData != followsData()) {
      build();
    }
    form.refresh();
  }

  private boolean followsData() {
    return subject instanceof Layer layer
        && !session.analysis().unitNames(layer.getKind()).isEmpty();
  }

  private void build() {
    form.clear();
    followsData = followsData();
    if (subject instanceof Layer layer) {
      buildFor(layer);
    } else if (subject instanceof Connection connection) {
      form.heading("Connection");
      form.note(
          () ->
              "From "
                  + connection.getSource().getName()
                  + " to "
                  + connection.getTarget().getName()
                  + ": "
                  + (long) session.sizeOf(connection.getSource())
                      * session.sizeOf(connection.getTarget())
                  + " weights.");
    } else {
      form.note(() -> "Select a layer in the diagram to change its name, size or activation.");
    }
  }

  private void buildFor(Layer layer) {
    form.text("Name", "What the layer is called", layer::getName, layer::setName);
    form.text(
            "Neurons",
            followsData ? "Follows the columns on the Data page" : "From 1 to " + MAX_UNITS,
            () -> String.valueOf(session.sizeOf(layer)),
            text ->
                Designs.resize(
                    session.design().getNetwork(), layer, Typed.whole(text, 1, MAX_UNITS)))
        .setEnabled(!followsData);
    if (layer.getKind() != LayerKind.INPUT) {
      List<String> ids =
          new ArrayList<>(layer.getKind() == LayerKind.OUTPUT ? List.of(Designs.AUTO) : List.of());
      Arrays.stream(Activation.values()).map(Activation::id).forEach(ids::add);
      form.choice(
          "Activation",
          "What a neuron makes of its net input x",
          ids,
          layer::getActivation,
          layer::setActivation);
      form.text(
          "Gain",
          "The activation is applied to gain times the net input",
          () -> Labels.of(layer.getGain()),
          text -> layer.setGain(Typed.number(text, MAX_GAIN)));
      form.note(() -> formula(layer));
    }
  }

  private static String formula(Layer layer) {
    return Arrays.stream(Activation.values())
        .filter(activation -> activation.id().equals(layer.getActivation()))
        .map(activation -> "f(x) = " + MethodCatalogue.formula(activation))
        .findFirst()
        .orElse("Linear for numbers; logistic or softmax for classes.");
  }

  @Override
  public @Nullable Control getControl() {
    return form == null ? null : form.control();
  }

  @Override
  public void setFocus() {
    form.control().setFocus();
  }
}
