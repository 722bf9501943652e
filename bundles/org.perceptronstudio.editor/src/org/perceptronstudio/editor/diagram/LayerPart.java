package org.perceptronstudio.editor.diagram;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.draw2d.ChopboxAnchor;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.NodeEditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.gef.editpolicies.ComponentEditPolicy;
import org.eclipse.gef.editpolicies.GraphicalNodeEditPolicy;
import org.eclipse.gef.requests.CreateConnectionRequest;
import org.eclipse.gef.requests.GroupRequest;
import org.eclipse.gef.requests.ReconnectRequest;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.editor.figures.LayerFigure;
import org.perceptronstudio.editor.figures.LayerLook;
import org.perceptronstudio.editor.session.Edit;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.model.Connection;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Network;
import org.perceptronstudio.model.Node;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.model.rules.NetworkRules;

/** One layer: its figure, its connections, and how it is connected and deleted. */
final class LayerPart extends AbstractGraphicalEditPart implements NodeEditPart {
  private final Session session;
  private final Supplier<Colours> colours;

  LayerPart(Session session, Supplier<Colours> colours) {
    this.session = session;
    this.colours = colours;
  }

  Layer layer() {
    return ((Node) getModel()).getLayer();
  }

  private Network network() {
    return session.design().getNetwork();
  }

  LayerFigure layerFigure() {
    return (LayerFigure) getFigure();
  }

  @Override
  protected IFigure createFigure() {
    return new LayerFigure(colours);
  }

  @Override
  protected void refreshVisuals() {
    Layer layer = layer();
    int size = session.sizeOf(layer);
    String problem =
        NetworkRules.problems(network()).stream()
            .filter(found -> found.element() == layer)
            .map(NetworkRules.Problem::message)
            .findFirst()
            .orElse("");
    layerFigure()
        .setLook(
            new LayerLook(
                layer.getName(),
                layer.getKind(),
                size,
                caption(size),
                session.analysis().unitNames(layer.getKind()),
                problem));
    Node node = (Node) getModel();
    Dimension needed = layerFigure().neededSize();
    Rectangle box =
        new Rectangle(
            node.getX() - needed.width / 2,
            node.getY() - needed.height / 2,
            needed.width,
            needed.height);
    ((GraphicalEditPart) getParent()).setLayoutConstraint(this, getFigure(), box);
  }

  private String caption(int size) {
    Layer layer = layer();
    if (layer.getKind() == LayerKind.INPUT) {
      return size + (size == 1 ? " input" : " inputs");
    }
    String activation = layer.getActivation();
    if (activation.equals(Designs.AUTO)) {
      activation = session.analysis().prepared().map(data -> data.output().id()).orElse(activation);
    }
    return size + " × " + activation;
  }

  @Override
  public void setSelected(int value) {
    super.setSelected(value);
    layerFigure().setSelected(value != SELECTED_NONE);
  }

  @Override
  public void performRequest(Request request) {
    if (RequestConstants.REQ_OPEN.equals(request.getType())) {
      DiagramPage.showProperties();
    }
  }

  @Override
  protected List<Connection> getModelSourceConnections() {
    return NetworkRules.outgoing(network(), layer());
  }

  @Override
  protected List<Connection> getModelTargetConnections() {
    return NetworkRules.incoming(network(), layer());
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.GRAPHICAL_NODE_ROLE, new Connecting());
    installEditPolicy(
        EditPolicy.COMPONENT_ROLE,
        new ComponentEditPolicy() {
          @Override
          protected Command createDeleteCommand(GroupRequest request) {
            Layer layer = layer();
            return new Edit(
                "Delete", session.design(), () -> Designs.remove(session.design(), layer));
          }
        });
  }

  @Override
  public ConnectionAnchor getSourceConnectionAnchor(ConnectionEditPart connection) {
    return new ChopboxAnchor(getFigure());
  }

  @Override
  public ConnectionAnchor getTargetConnectionAnchor(ConnectionEditPart connection) {
    return new ChopboxAnchor(getFigure());
  }

  @Override
  public ConnectionAnchor getSourceConnectionAnchor(Request request) {
    return new ChopboxAnchor(getFigure());
  }

  @Override
  public ConnectionAnchor getTargetConnectionAnchor(Request request) {
    return new ChopboxAnchor(getFigure());
  }

  private final class Connecting extends GraphicalNodeEditPolicy {
    @Override
    protected @Nullable Command getConnectionCreateCommand(CreateConnectionRequest request) {
      return layer().getKind() == LayerKind.OUTPUT ? null : new Command() {};
    }

    @Override
    protected @Nullable Command getConnectionCompleteCommand(CreateConnectionRequest request) {
      if (!(request.getSourceEditPart() instanceof LayerPart source)
          || !NetworkRules.canConnect(network(), source.layer(), layer())) {
        return null;
      }
      Connection connection = Designs.newConnection(source.layer(), layer());
      return new Edit(
          "Connect",
          session.design(),
          () -> session.design().getNetwork().getConnections().add(connection));
    }

    @Override
    protected @Nullable Command getReconnectSourceCommand(ReconnectRequest request) {
      return null;
    }

    @Override
    protected @Nullable Command getReconnectTargetCommand(ReconnectRequest request) {
      return null;
    }
  }
}
