package org.perceptronstudio.editor.widgets;

import org.eclipse.jface.resource.ImageDescriptor;

/** The product's icons, which lie in the editor's bundle. */
public final class Icons {
  private Icons() {}

  public static ImageDescriptor named(String name) {
    return ImageDescriptor.createFromFile(Icons.class, "/icons/" + name + ".svg");
  }
}
