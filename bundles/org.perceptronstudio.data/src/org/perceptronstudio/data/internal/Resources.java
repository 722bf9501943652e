package org.perceptronstudio.data.internal;

import java.io.Closeable;
import java.io.IOException;

/** Passes an open resource to a new owner without leaking it. */
public final class Resources {
  /** Makes the object that will close the resource. */
  public interface Owner<T> {
    T make() throws IOException;
  }

  private Resources() {}

  /** Makes the owner, and closes the resource if that fails. */
  public static <T> T handOver(Closeable resource, Owner<T> owner) throws IOException {
    try {
      return owner.make();
    } catch (IOException | RuntimeException | Error e) {
      resource.close();
      throw e;
    }
  }
}
