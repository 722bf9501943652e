package org.perceptronstudio.model.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files so that a crash or a full disk leaves the old content, never a part of the new. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Writes a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  public static void write(Path file, Content content) throws IOException {
    checkWritable(file);
    boolean replacing = Files.exists(file);
    Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
    Path temporary = target.resolveSibling(".saving-" + UUID.randomUUID());
    try {
      try (FileOutputStream out = new FileOutputStream(temporary.toFile())) {
        content.writeTo(out);
        out.getFD().sync();
      }
      if (replacing && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException("Cannot write " + file + ": " + e.getMessage(), e);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Finds the usual obstacles, so that they can be reported before long work and not after it. */
  public static void checkWritable(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new IOException("Cannot write " + file + ": it is not an ordinary file.");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException("Cannot write " + file + ": its folder does not exist.");
    }
    if (!Files.isWritable(folder) || exists && !Files.isWritable(file)) {
      throw new IOException("Cannot write " + file + ": it or its folder is read-only.");
    }
  }
}
