package org.perceptronstudio.data.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.internal.Limits;
import org.perceptronstudio.data.internal.Request;

/** Unpacks gzip, up to the limit. */
final class Gunzip extends GZIPInputStream {
  private final Request request;
  private long packed;
  private long unpacked;

  Gunzip(Request request, InputStream bytes) throws IOException {
    super(bytes, 1 << 16);
    this.request = request;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    packed += len;
  }

  @Override
  public int read(byte @Nullable [] buffer, int offset, int length) throws IOException {
    int count = super.read(buffer, offset, length);
    unpacked += Math.max(count, 0);
    Limits.checkUnpacked(request.name(), packed, unpacked);
    return count;
  }
}
