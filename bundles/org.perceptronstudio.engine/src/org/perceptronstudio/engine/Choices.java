package org.perceptronstudio.engine;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks things up by the ids that users type. */
public final class Choices {
  private Choices() {}

  /**
   * Finds the choice with an id.
   *
   * @throws SettingException if there is none; the message lists those there are
   */
  public static <T> T find(String what, String id, List<T> choices, Function<T, String> idOf) {
    for (T choice : choices) {
      if (idOf.apply(choice).equals(id)) {
        return choice;
      }
    }
    String known = choices.stream().map(idOf).collect(Collectors.joining(", "));
    throw new SettingException(
        "There is no " + what + " '" + id + "'. Choose from: " + known + ".");
  }
}
