package org.perceptronstudio.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Choices;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.trainers.BuiltInMethods;
import org.perceptronstudio.engine.training.Fit;
import org.perceptronstudio.engine.training.Outcome;
import org.perceptronstudio.engine.training.Plan;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.TrainingMethod;
import org.perceptronstudio.engine.training.TrainingMethod.Shape;

/** Five epochs of one trainer from each family, on 20-16-1 or on the network that it needs. */
@State(Scope.Benchmark)
public class Trainers {
  private static final int EPOCHS = 5;

  @Param({
    "perceptron",
    "alpha-lms",
    "madaline-1",
    "adam",
    "svrg",
    "rprop",
    "lm",
    "bfgs",
    "scg",
    "decoupled-ekf",
    "layerwise"
  })
  public String trainer;

  @Param({"500", "5000"})
  public int rows;

  private Network network;
  private Samples samples;
  private Plan plan;

  @Setup
  public void prepare() {
    TrainingMethod method =
        Choices.find("trainer", trainer, BuiltInMethods.ALL, TrainingMethod::id);
    Shape shape =
        method.preferredShape(1).orElse(new Shape(List.of(16), Activation.TANH, Activation.LINEAR));
    network = Workloads.network(shape.hidden(), shape.hiddenActivation(), shape.outputActivation());
    samples = Workloads.samples(rows);
    Activation output = shape.outputActivation();
    if (output.isThreshold()) {
      Arrays.setAll(samples.targets(), row -> samples.targets()[row] > 0 ? 1 : output.lowest());
    }
    plan = new Plan(method, new Settings(method, Map.of()), 1, EPOCHS, Optional.empty());
  }

  @Benchmark
  public Outcome fiveEpochs() {
    return new Fit(
            network,
            samples,
            Optional.empty(),
            Loss.MSE,
            plan,
            Compute.standard(),
            () -> false,
            epoch -> {})
        .run();
  }
}
