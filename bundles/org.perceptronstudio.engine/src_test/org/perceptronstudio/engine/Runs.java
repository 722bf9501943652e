package org.perceptronstudio.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.trainers.BuiltInMethods;
import org.perceptronstudio.engine.training.Fit;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.State;
import org.perceptronstudio.engine.training.Trainer;
import org.perceptronstudio.engine.training.TrainingMethod;

/** Short ways to start a run in a test. A spec is a method's id, then {@code key=value} words. */
public final class Runs {
  private Runs() {}

  public static Plan plan(String spec, long seed, int epochs) {
    String[] words = spec.strip().split(" +");
    TrainingMethod method =
        Choices.find("trainer", words[0], BuiltInMethods.ALL, TrainingMethod::id);
    Map<String, String> given =
        Arrays.stream(words)
            .skip(1)
            .map(word -> word.split("="))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    return new Plan(method, new Settings(method, given), seed, epochs, Optional.empty());
  }

  public static Fit fit(Network network, Samples samples, Loss loss, Plan plan) {
    return new Fit(
        network, samples, Optional.empty(), loss, plan, Fixtures.VECTOR, () -> false, epoch -> {});
  }

  public static Outcome run(String spec, Network network, Samples samples, int epochs) {
    return fit(network, samples, Loss.MSE, plan(spec, 7, epochs)).run();
  }

  public static double[] weights(String spec, Network network, Samples samples, int epochs) {
    return run(spec, network, samples, epochs).network().weights();
  }

  /** A layered network whose weights are all zero. */
  public static Network blank(Activation hidden, Activation output, int... sizes) {
    Topology topology = Fixtures.layered(hidden, output, sizes);
    return new Network(topology, new double[topology.weightCount()]);
  }

  public static Network linear(int inputs, int outputs) {
    return blank(Activation.LINEAR, Activation.LINEAR, inputs, outputs);
  }

  /** The mean squared error over rows and outputs. */
  public static double error(Network network, Samples samples) {
    double[] outputs = new Predictor(network).predict(samples.inputs());
    return IntStream.range(0, outputs.length)
        .mapToDouble(i -> Math.pow(outputs[i] - samples.targets()[i], 2))
        .average()
        .orElseThrow();
  }

  /** The objective of a linear unit, with its value and gradient replaced by another function's. */
  public static Objective objective(
      int size, ToDoubleBiFunction<double[], double[]> valueAndGradient) {
    Objective real =
        Fixtures.squaredError(
            linear(size - 1, 1),
            new Samples(1, new double[size - 1], new double[1]),
            Fixtures.VECTOR);
    return (Objective)
        java.lang.reflect.Proxy.newProxyInstance(
            Objective.class.getClassLoader(),
            new Class<?>[] {Objective.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "gradient" ->
                      valueAndGradient.applyAsDouble(
                          (double[]) arguments[0], (double[]) arguments[1]);
                  case "value" ->
                      valueAndGradient.applyAsDouble((double[]) arguments[0], new double[size]);
                  default -> method.invoke(real, arguments);
                });
  }

  /** A trainer without the loop around it. */
  public static Trainer trainer(String spec, Objective objective, State state) {
    Plan plan = plan(spec, 7, 1);
    return plan.method().start(objective, plan.settings(), state);
  }
}
