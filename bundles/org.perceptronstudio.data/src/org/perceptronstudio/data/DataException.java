package org.perceptronstudio.data;

import java.io.IOException;

/** Data that cannot be used as asked. The message is complete, and written for the user. */
public final class DataException extends IOException {
  public DataException(String message) {
    super(message);
  }

  public DataException(String message, Throwable cause) {
    super(message, cause);
  }
}
