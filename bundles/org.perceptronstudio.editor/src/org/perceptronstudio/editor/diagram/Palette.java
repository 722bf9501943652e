package org.perceptronstudio.editor.diagram;

import org.eclipse.gef.palette.CombinedTemplateCreationEntry;
import org.eclipse.gef.palette.ConnectionCreationToolEntry;
import org.eclipse.gef.palette.MarqueeToolEntry;
import org.eclipse.gef.palette.PaletteGroup;
import org.eclipse.gef.palette.PaletteRoot;
import org.eclipse.gef.palette.PanningSelectionToolEntry;
import org.eclipse.gef.palette.ToolEntry;
import org.eclipse.gef.requests.CreationFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.perceptronstudio.editor.widgets.Icons;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelFactory;

/** The tools for drawing a network. */
final class Palette {
  private Palette() {}

  static PaletteRoot create() {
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
    drawing.add(
        new ConnectionCreationToolEntry(
            "Connection", "Click a layer, then a later one", null, icon, icon));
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
