package org.perceptronstudio.engine.training;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.perceptronstudio.engine.Choices;
import org.perceptronstudio.engine.SettingException;

/** The checked values of a method's parameters, and of those that every method has. */
public final class Settings {
  public static final Parameter DECAY =
      Parameter.real(
          "decay",
          "Weight decay",
          0,
          0,
          1000,
          "Adds this times half the sum of the squared weights to the loss. Biases are left out.");
  public static final Parameter PATIENCE =
      Parameter.integer(
          "patience",
          "Patience",
          30,
          0,
          "Stop after this many epochs without a lower validation loss; 0 never stops early.");

  /** The parameters of the objective and the loop, which go with every method. */
  public static final List<Parameter> COMMON = List.of(DECAY, PATIENCE);

  private final Map<String, String> values = new LinkedHashMap<>();

  /**
   * @throws SettingException for an unknown key or a value out of range
   */
  public Settings(TrainingMethod method, Map<String, String> given) {
    List<Parameter> parameters = parametersOf(method);
    parameters.forEach(parameter -> values.put(parameter.key(), parameter.defaultValue()));
    given.forEach(
        (key, value) -> {
          Choices.find(method.id() + " setting", key, parameters, Parameter::key).check(value);
          values.put(key, value);
        });
  }

  /** A method's own parameters, then the common ones. */
  public static List<Parameter> parametersOf(TrainingMethod method) {
    return Stream.concat(method.parameters().stream(), COMMON.stream()).toList();
  }

  public String text(Parameter parameter) {
    return values.getOrDefault(parameter.key(), parameter.defaultValue());
  }

  public double real(Parameter parameter) {
    return Double.parseDouble(text(parameter));
  }

  public int integer(Parameter parameter) {
    return (int) real(parameter);
  }

  /** Every value, defaults included, by key. */
  public Map<String, String> all() {
    return Collections.unmodifiableMap(values);
  }
}
