package org.perceptronstudio.data.internal.formats;

import java.io.Closeable;
import java.io.IOException;
import java.nio.CharBuffer;

/** The text of a file, whose first lines can be looked at before it is read. */
final class Text implements Closeable {
  private static final int BLOCK = 1 << 16;
  private static final int LEAST_LINES = 8;
  private static final int LONGEST_HEAD = 2_000_000;

  private final Decoder decoder;
  private final CharBuffer block = CharBuffer.allocate(BLOCK);
  private final String head;
  private CharBuffer unread;
  private boolean ended;

  Text(Decoder decoder) throws IOException {
    this.decoder = decoder;
    StringBuilder start = new StringBuilder();
    long lines = 0;
    while ((start.length() < BLOCK || lines < LEAST_LINES)
        && start.length() < LONGEST_HEAD
        && decodeBlock()) {
      String decoded = block.toString();
      lines += start.length() + decoded.length() < BLOCK ? 0 : decoded.lines().count() - 1;
      start.append(decoded);
    }
    head = start.substring(start.indexOf("\uFEFF") == 0 ? 1 : 0);
    unread = CharBuffer.wrap(head.toCharArray());
  }

  /** The start of the text. It may end within a line. */
  String head() {
    return head;
  }

  /** Whether the head is all there is; to be asked before reading. */
  boolean headIsAll() {
    return ended;
  }

  /** Reads from the start of the head; -1 at the end. */
  int read(char[] target, int offset, int length) throws IOException {
    if (!unread.hasRemaining()) {
      if (!decodeBlock()) {
        return -1;
      }
      unread = block;
    }
    int count = Math.min(length, unread.remaining());
    unread.get(target, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    decoder.close();
  }

  private boolean decodeBlock() throws IOException {
    ended = ended || !decoder.read(block.clear());
    if (ended) {
      block.clear();
    }
    block.flip();
    return !ended;
  }
}
