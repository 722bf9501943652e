package org.perceptronstudio.engine.training;

import java.math.BigDecimal;
import java.util.List;
import org.perceptronstudio.engine.SettingException;

/**
 * One setting of a method, described once for the command line, the IDE and the manual.
 *
 * @param choices the values of a {@link Type#CHOICE}; otherwise empty
 */
public record Parameter(
    String key,
    String title,
    String help,
    Type type,
    String defaultValue,
    double lowest,
    double highest,
    List<String> choices) {

  /** What kind of value a parameter takes. */
  public enum Type {
    REAL,
    INTEGER,
    CHOICE
  }

  public static Parameter real(
      String key, String title, double standard, double lowest, double highest, String help) {
    return new Parameter(key, title, help, Type.REAL, text(standard), lowest, highest, List.of());
  }

  public static Parameter integer(String key, String title, int standard, int lowest, String help) {
    return new Parameter(
        key, title, help, Type.INTEGER, text(standard), lowest, Integer.MAX_VALUE, List.of());
  }

  /** The first choice is the default. */
  public static Parameter choice(String key, String title, List<String> choices, String help) {
    return new Parameter(key, title, help, Type.CHOICE, choices.get(0), 0, 0, choices);
  }

  /** The same parameter with another default. */
  public Parameter withDefault(String value) {
    return new Parameter(key, title, help, type, value, lowest, highest, choices);
  }

  /** The values allowed, in words. */
  public String range() {
    return switch (type) {
      case REAL -> "a number from " + text(lowest) + " to " + text(highest);
      case INTEGER -> "a whole number from " + text(lowest);
      case CHOICE -> "one of " + String.join(", ", choices);
    };
  }

  /**
   * @throws SettingException if the value is not allowed
   */
  public void check(String value) {
    if (!allows(value)) {
      throw new SettingException("'" + key + "' must be " + range() + ", not '" + value + "'.");
    }
  }

  private boolean allows(String value) {
    if (type == Type.CHOICE) {
      return choices.contains(value);
    }
    try {
      double number = new BigDecimal(value).doubleValue();
      return number >= lowest && number <= highest && (type == Type.REAL || number % 1 == 0);
    } catch (NumberFormatException e) {
      return false;
    }
  }

  private static String text(double number) {
    BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
    boolean extreme = number != 0 && (number < 1e-4 || number >= 1e6);
    return extreme
        ? decimal.toString().replace("E+", "e").replace('E', 'e')
        : decimal.toPlainString();
  }
}
