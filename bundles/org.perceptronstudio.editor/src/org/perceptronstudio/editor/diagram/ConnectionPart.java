package org.perceptronstudio.editor.diagram;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.IFigure;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editparts.AbstractConnectionEditPart;
import org.eclipse.gef.editpolicies.ConnectionEditPolicy;
import org.eclipse.gef.requests.GroupRequest;
import org.perceptronstudio.editor.figures.ConnectionFigure;
import org.perceptronstudio.editor.session.Edit;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.model.Connection;
import org.perceptronstudio.model.rules.NetworkRules;

/** One block of weights between two layers. */
final class ConnectionPart extends AbstractConnectionEditPart {
  private final Session session;
  private final Supplier<Colours> colours;

  ConnectionPart(Session session, Supplier<Colours> colours) {
    this.session = session;
    this.colours = colours;
  }

  @Override
  protected IFigure createFigure() {
    return new ConnectionFigure(colours);
  }

  @Override
  protected void refreshVisuals() {
    var between = NetworkRules.skipped(session.design().getNetwork(), (Connection) getModel());
    EditPart contents = getViewer().getContents();
    List<GraphicalEditPart> layers =
        contents == null ? List.of() : DiagramPage.parts(contents.getChildren());
    ((ConnectionFigure) getFigure())
        .setSkipped(
            layers.stream()
                .map(LayerPart.class::cast)
                .filter(part -> between.contains(part.layer()))
                .map(LayerPart::layerFigure)
                .toList());
  }

  @Override
  public void setSelected(int value) {
    super.setSelected(value);
    ((ConnectionFigure) getFigure()).setSelected(value != SELECTED_NONE);
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(
        EditPolicy.CONNECTION_ROLE,
        new ConnectionEditPolicy() {
          @Override
          protected Command getDeleteCommand(GroupRequest request) {
            Connection connection = (Connection) getModel();
            return new Edit("Delete", session.design(), () -> EcoreUtil.remove(connection));
          }
        });
  }
}
