package org.perceptronstudio.model.files;

import java.io.IOException;

/** A design or model file that cannot be used. The message is written for the user. */
public final class DocumentException extends IOException {
  public DocumentException(String message) {
    super(message);
  }
}
