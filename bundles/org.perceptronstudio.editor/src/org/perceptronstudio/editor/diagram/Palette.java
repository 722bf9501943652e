package org.perceptronstudio.editor.diagram;

import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.dnd.TemplateTransferDragSourceListener;
import org.eclipse.gef.palette.CombinedTemplateCreationEntry;
import org.eclipse.gef.palette.ConnectionCreationToolEntry;
import org.eclipse.gef.palette.MarqueeToolEntry;
import org.eclipse.gef.palette.PaletteGroup;
import org.eclipse.gef.palette.PaletteRoot;
import org.eclipse.gef.palette.PanningSelectionToolEntry;
import org.eclipse.gef.palette.ToolEntry;
import org.eclipse.gef.requests.CreationFactory;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.gef.ui.palette.PaletteViewer;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.util.TransferDragSourceListener;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.perceptronstudio.editor.widgets.Colours;
import org.perceptronstudio.editor.widgets.Icons;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelFactory;

/** The tools for drawing a network. */
final class Palette {
  private Palette() {}

  static Control createControl(Composite parent, EditDomain domain) {
    PaletteViewer viewer = new PaletteViewer();
    Control control = viewer.createControl(parent);
    domain.setPaletteRoot(entries());
    domain.setPaletteViewer(viewer);
    viewer.addDragSourceListener(
        (TransferDragSourceListener) new TemplateTransferDragSourceListener(viewer));
    viewer.addPaletteListener((palette, tool) -> restyle(viewer, viewer.getRootEditPart()));
    restyle(viewer, viewer.getRootEditPart());
    return control;
  }

  /** GEF's own look ignores the theme, and hardly marks the active tool. */
  private static void restyle(PaletteViewer viewer, EditPart part) {
    Colours colours = Colours.of(viewer.getControl());
    IFigure figure = ((GraphicalEditPart) part).getFigure();
    boolean active = part.getModel() != null && part.getModel() == viewer.getActiveTool();
    if (part.getModel() instanceof ToolEntry && !figure.getChildren().isEmpty()) {
      // A tool's button paints its own ground, so its label covers that.
      figure.setBorder(null);
      figure = (IFigure) figure.getChildren().get(0);
    }
    figure.setOpaque(true);
    figure.setBackgroundColor(
        active ? colours.tint(colours.blue(), 30) : colours.tint(colours.line(), 12));
    figure.setForegroundColor(colours.text());
    figure.setBorder(
        new MarginBorder(
            part.getModel() instanceof ToolEntry
                ? 4
                : part.getModel() instanceof PaletteGroup ? 3 : 0));
    DiagramPage.parts(part.getChildren()).forEach(child -> restyle(viewer, child));
  }

  private static PaletteRoot entries() {
    PaletteGroup pointing = new PaletteGroup("Pointing");
    ToolEntry select = new PanningSelectionToolEntry();
    pointing.add(select);
    pointing.add(new MarqueeToolEntry());
    PaletteGroup drawing = new PaletteGroup("Drawing");
    drawing.add(
        layer(
            LayerKind.INPUT,
            "Input Layer",
            "Click in the diagram to add the layer that takes the data's columns"));
    drawing.add(
        layer(LayerKind.HIDDEN, "Hidden Layer", "Click in the diagram to add a layer of neurons"));
    drawing.add(
        layer(
            LayerKind.OUTPUT,
            "Output Layer",
            "Click in the diagram to add the layer that gives the answers"));
    ImageDescriptor icon = Icons.named("connection");
    ToolEntry connect =
        new ConnectionCreationToolEntry(
            "Connection", "Click a layer, then a later one", null, icon, icon);
    connect.setToolProperty(AbstractTool.PROPERTY_UNLOAD_WHEN_FINISHED, true);
    drawing.add(connect);
    PaletteRoot root = new PaletteRoot();
    root.add(pointing);
    root.add(drawing);
    root.setDefaultEntry(select);
    return root;
  }

  private static ToolEntry layer(LayerKind kind, String label, String help) {
    CreationFactory factory =
        new CreationFactory() {
          @Override
          public Object getNewObject() {
            return ModelFactory.eINSTANCE.createNode();
          }

          @Override
          public Object getObjectType() {
            return kind;
          }
        };
    ImageDescriptor icon = Icons.named(kind.getLiteral());
    return new CombinedTemplateCreationEntry(label, help, factory, factory, icon, icon);
  }
}
