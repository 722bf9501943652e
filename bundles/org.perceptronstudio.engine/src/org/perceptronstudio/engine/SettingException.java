package org.perceptronstudio.engine;

/** A choice of the user's that cannot be followed. The message is written for the user. */
public final class SettingException extends IllegalArgumentException {
  public SettingException(String message) {
    super(message);
  }
}
