package org.perceptronstudio.editor.diagram;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ILog;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.dnd.TemplateTransferDropTargetListener;
import org.eclipse.gef.editparts.ScalableFreeformRootEditPart;
import org.eclipse.gef.ui.parts.GraphicalViewerKeyHandler;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.TransferDropTargetListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Network;
import org.perceptronstudio.model.Node;
import org.perceptronstudio.model.rules.NetworkRules;

/** The Network page: the palette, the drawing, and a line that says how the network stands. */
public final class DiagramPage {
  private static final int PALETTE_WIDTH = 136;

  private final Session session;
  private final Composite control;
  private final ScrollingGraphicalViewer viewer = new ScrollingGraphicalViewer();
  private final Label status;

  public DiagramPage(Composite parent, Session session, EditDomain domain) {
    this.session = session;
    control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(control);
    GridDataFactory.fillDefaults()
        .hint(PALETTE_WIDTH, SWT.DEFAULT)
        .applyTo(Palette.createControl(control, domain));
    Control canvas = viewer.createControl(control);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    status = new Label(control, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).indent(8, 3).hint(0, SWT.DEFAULT).applyTo(status);

    Supplier<Colours> colours = () -> Colours.of(canvas);
    viewer.setRootEditPart(new ScalableFreeformRootEditPart());
    viewer.setKeyHandler(new GraphicalViewerKeyHandler(viewer));
    viewer.addDropTargetListener(
        (TransferDropTargetListener) new TemplateTransferDropTargetListener(viewer));
    viewer.setEditPartFactory(
        (context, model) -> {
          EditPart part =
              switch (model) {
                case Design design -> new DiagramPart(session);
                case Node node -> new LayerPart(session, colours);
                default -> new ConnectionPart(session, colours);
              };
          part.setModel(model);
          return part;
        });
    domain.addViewer(viewer);
    viewer.setContents(session.design());
    session.onChange(canvas, this::refresh);
  }

  public Control control() {
    return control;
  }

  public GraphicalViewer viewer() {
    return viewer;
  }

  /** A network has few layers, so all are refreshed, whatever has changed. */
  private void refresh() {
    EditPart contents = viewer.getContents();
    contents.refresh();
    List<GraphicalEditPart> layers = parts(contents.getChildren());
    layers.forEach(EditPart::refresh);
    layers.forEach(layer -> parts(layer.getSourceConnections()).forEach(EditPart::refresh));
    // GEF knows no themes, so the ground is painted here.
    IFigure ground = ((GraphicalEditPart) viewer.getRootEditPart()).getFigure();
    Colours colours = Colours.of(control);
    ground.setOpaque(true);
    ground.setBackgroundColor(colours.ground());
    ground.setForegroundColor(colours.text());
    ground.repaint();
    status.setText(statusText().replace("&", "&&"));
    status.setToolTipText(status.getText());
  }

  /** GEF 3.2 has no generics, so its lists get their type here. */
  static List<GraphicalEditPart> parts(List<?> untyped) {
    return untyped.stream().map(GraphicalEditPart.class::cast).toList();
  }

  private String statusText() {
    Network network = session.fittedDesign().getNetwork();
    if (network.getLayers().isEmpty()) {
      return "Pick a layer in the palette, then click in the diagram.";
    }
    List<NetworkRules.Problem> problems = NetworkRules.problems(network);
    String state = problems.isEmpty() ? session.analysis().problem() : problems.get(0).message();
    return NetworkRules.weightCount(network) + " weights. " + state;
  }

  public static void showProperties() {
    try {
      PlatformUI.getWorkbench()
          .getActiveWorkbenchWindow()
          .getActivePage()
          .showView(IPageLayout.ID_PROP_SHEET);
    } catch (PartInitException e) {
      ILog.of(DiagramPage.class).log(e.getStatus());
    }
  }
}
