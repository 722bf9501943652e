package org.perceptronstudio.data.internal.formats;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.mozilla.universalchardet.UniversalDetector;
import org.perceptronstudio.data.internal.Request;

/**
 * Bytes as text. ASCII reads the same in every code page, so the detector is first asked at a byte
 * that is not ASCII, however late that comes. This saves a second pass over large files.
 */
final class Decoder implements Closeable {
  private static final int BLOCK = 1 << 16;

  private final Request request;
  private final InputStream input;
  private final ByteBuffer bytes = ByteBuffer.allocate(BLOCK).flip();
  private CharsetDecoder decoder;
  private boolean settled;
  private boolean ended;

  Decoder(Request request, InputStream input) {
    this.request = request;
    this.input = input;
    settled = request.settings().charset().isPresent();
    decoder = request.settings().charset().orElse(StandardCharsets.US_ASCII).newDecoder();
  }

  /** Decodes into a buffer that has room for two characters or more; false at the end. */
  boolean read(CharBuffer chars) throws IOException {
    int start = chars.position();
    while (true) {
      CoderResult result = decoder.decode(bytes, chars, ended);
      if (chars.position() > start || ended && !result.isError()) {
        return chars.position() > start;
      }
      if (result.isError() && settled) {
        throw request.error(
            "is not "
                + decoder.charset()
                + " text throughout. Give its character set with --encoding, such as UTF-8 or windows-1252.");
      }
      refill();
      if (result.isError()) {
        detect();
      }
    }
  }

  @Override
  public void close() throws IOException {
    input.close();
  }

  private void refill() throws IOException {
    request.checkInterrupt();
    bytes.compact();
    bytes.position(
        bytes.position() + input.readNBytes(bytes.array(), bytes.position(), bytes.remaining()));
    ended = bytes.hasRemaining();
    bytes.flip();
  }

  private void detect() throws IOException {
    String name =
        UniversalDetector.detectCharset(new ByteArrayInputStream(bytes.array(), 0, bytes.limit()));
    Charset charset = Charset.forName(name == null ? "windows-1252" : name, StandardCharsets.UTF_8);
    if (!charset.name().startsWith("UTF")) {
      request.note("read as " + charset + "; if letters look wrong, give --encoding.");
    }
    decoder = charset.newDecoder();
    settled = true;
  }
}
