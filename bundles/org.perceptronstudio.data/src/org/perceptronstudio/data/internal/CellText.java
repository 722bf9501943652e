package org.perceptronstudio.data.internal;

import java.text.Normalizer;

/** Removes the differences between cells that nobody can see. */
public final class CellText {
  private CellText() {}

  /** Stripped, with composed accents, ordinary spaces, and nothing that XML 1.0 forbids. */
  public static String clean(String text) {
    if (isPrintableAscii(text)) {
      return text.strip();
    }
    StringBuilder cleaned = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int character = text.codePointAt(i);
      i += Character.charCount(character);
      if (Character.isSpaceChar(character)) {
        cleaned.append(' ');
      } else if (isKept(character)) {
        cleaned.appendCodePoint(character);
      }
    }
    return Normalizer.normalize(cleaned, Normalizer.Form.NFC).strip();
  }

  public static boolean isPrintableAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  private static boolean isKept(int character) {
    return switch (character) {
      case '\t', '\n', '\r' -> true;
      // The zero-width space, the byte order mark, and the two that are no characters.
      case 0x200B, 0xFEFF, 0xFFFE, 0xFFFF -> false;
      default ->
          !Character.isISOControl(character) && Character.getType(character) != Character.SURROGATE;
    };
  }
}
