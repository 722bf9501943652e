package org.perceptronstudio.editor.diagram;

import java.util.List;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.FreeformLayout;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Handle;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.gef.editpolicies.NonResizableEditPolicy;
import org.eclipse.gef.editpolicies.RootComponentEditPolicy;
import org.eclipse.gef.editpolicies.XYLayoutEditPolicy;
import org.eclipse.gef.requests.CreateRequest;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.editor.session.Edit;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Node;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.model.rules.NetworkRules;

/** The drawing surface: it creates and moves layers. */
final class DiagramPart extends AbstractGraphicalEditPart {
  private static final int NEW_HIDDEN_UNITS = 4;
  private static final int NEW_INPUTS = 2;

  private final Session session;

  DiagramPart(Session session) {
    this.session = session;
  }

  @Override
  protected IFigure createFigure() {
    Figure surface = new FreeformLayer();
    surface.setLayoutManager(new FreeformLayout());
    return surface;
  }

  @Override
  protected List<Node> getModelChildren() {
    return List.copyOf(session.design().getDiagram().getNodes());
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.COMPONENT_ROLE, new RootComponentEditPolicy());
    installEditPolicy(EditPolicy.LAYOUT_ROLE, new Placement());
  }

  private final class Placement extends XYLayoutEditPolicy {
    @Override
    protected EditPolicy createChildEditPolicy(EditPart child) {
      return new NonResizableEditPolicy() {
        /** The figure shows its own selection, and there is nothing to resize. */
        @Override
        protected List<Handle> createSelectionHandles() {
          return List.of();
        }
      };
    }

    @Override
    protected Command createChangeConstraintCommand(EditPart child, Object constraint) {
      Node node = (Node) child.getModel();
      Point centre = ((Rectangle) constraint).getCenter();
      return new Edit(
          "Move",
          session.design(),
          () -> {
            node.setX(centre.x);
            node.setY(centre.y);
          });
    }

    @Override
    protected @Nullable Command getCreateCommand(CreateRequest request) {
      Design design = session.design();
      if (!(request.getNewObjectType() instanceof LayerKind kind)
          || !NetworkRules.canAdd(design.getNetwork(), kind)) {
        return null;
      }
      Point centre = ((Rectangle) getConstraintFor(request)).getLocation();
      Node node = (Node) request.getNewObject();
      int size =
          kind == LayerKind.HIDDEN ? NEW_HIDDEN_UNITS : kind == LayerKind.INPUT ? NEW_INPUTS : 1;
      return new Edit(
          "Add Layer",
          design,
          () -> {
            node.setLayer(Designs.newLayer(design.getNetwork(), kind, size));
            node.setX(centre.x);
            node.setY(centre.y);
            design.getNetwork().getLayers().add(node.getLayer());
            design.getDiagram().getNodes().add(node);
          });
    }

    /** Abstract in GEF 3.2. Layers have one parent, so none is ever added from another. */
    @Override
    protected @Nullable Command createAddCommand(EditPart child, Object constraint) {
      return null;
    }
  }
}
