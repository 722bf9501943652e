package org.perceptronstudio.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.perceptronstudio.model.Document;
import org.perceptronstudio.model.files.AtomicFiles;
import org.perceptronstudio.model.files.Documents;

/** Takes the headless code's atomic reads and writes to workspace files. */
public final class WorkspaceFiles {
  private WorkspaceFiles() {}

  public static Path path(IResource resource) throws IOException {
    IPath location = resource.getLocation();
    if (location == null) {
      throw new IOException(
          resource.getFullPath() + " is not on a local disk, or its project is gone.");
    }
    return location.toPath();
  }

  /** The workspace file at a full path such as {@code /iris/iris.mlp}, if that is one. */
  public static Optional<IFile> at(String fullPath) {
    IPath path = IPath.fromPortableString(fullPath);
    return path.segmentCount() < 2
        ? Optional.empty()
        : Optional.of(ResourcesPlugin.getWorkspace().getRoot().getFile(path));
  }

  public static boolean isDesign(IResource resource) {
    return resource instanceof IFile
        && Documents.DESIGN_EXTENSION.equals(resource.getFileExtension());
  }

  public static boolean isModel(IResource resource) {
    return resource instanceof IFile
        && Documents.MODEL_EXTENSION.equals(resource.getFileExtension());
  }

  /** A file's name without its extension. */
  public static String stem(IResource file) {
    return file.getName().replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** The first of NAME.EXTENSION, NAME-2.EXTENSION and so on that is not on the disk. */
  public static IFile unused(IContainer folder, String name, String extension) {
    for (int number = 1; ; number++) {
      IFile file =
          folder.getFile(
              IPath.fromOSString(name + (number == 1 ? "" : "-" + number) + "." + extension));
      if (file.getLocation() == null || !file.getLocation().toFile().exists()) {
        return file;
      }
    }
  }

  public static void save(Document document, IFile file) throws IOException {
    Documents.save(document, path(file));
    refresh(file);
  }

  public static void write(byte[] content, IFile file) throws IOException {
    AtomicFiles.write(path(file), content);
    refresh(file);
  }

  public static void refresh(IFile file) throws IOException {
    try {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    } catch (CoreException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
