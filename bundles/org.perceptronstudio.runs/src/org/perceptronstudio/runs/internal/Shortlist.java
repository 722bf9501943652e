package org.perceptronstudio.runs.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Choices;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.engine.training.TrainingMethod;
import org.perceptronstudio.model.ModelPackage;
import org.perceptronstudio.model.Run;

/**
 * The ways of training that {@code auto} considers, the most dependable first. Nothing is trained
 * here. Effort is counted in work, not in seconds, so that a seed gives one result on any machine;
 * one unit is one row through one weight and back.
 */
final class Shortlist {
  /** The work allowed for the final run. */
  private static final double WORK = 2e10;

  /** A matrix method is considered if {@link #WORK} pays for this many of its epochs. */
  private static final int MATRIX_EPOCHS = 400;

  private static final int LEAST_EPOCHS = 20;
  private static final List<String> MATRIX_METHODS = List.of("bayesian", "lm");
  private static final List<String> STARTS = List.of("fan-in", "auto", "nguyen-widrow", "uniform");
  private static final List<String> REGULARISERS =
      Stream.concat(Settings.PENALTIES.stream(), Settings.NOISE.stream())
          .map(Parameter::key)
          .toList();

  private final Run run;
  private final Feasibility feasibility;
  private final List<TrainingMethod> methods;
  private final Topology topology;
  private final int rows;

  private record Wish(String trainer, Map<String, String> settings) {
    /** From settings written as {@code key=value key=value}. */
    Wish(String trainer, String settings) {
      this(trainer, new HashMap<>());
      Stream.of(settings.split(" "))
          .filter(pair -> !pair.isEmpty())
          .map(pair -> pair.split("="))
          .forEach(pair -> this.settings.put(pair[0], pair[1]));
    }
  }

  Shortlist(Run run, Feasibility feasibility, List<TrainingMethod> methods) {
    this.run = run;
    this.feasibility = feasibility;
    this.methods = methods;
    topology = feasibility.network().topology();
    rows = feasibility.data().split().train().length;
  }

  /**
   * For rows that are a noisy sample: they differ in how they keep the network from overfitting.
   */
  List<Candidate> forGeneralising() {
    int batch = Math.clamp(Integer.highestOneBit(rows / 16), 32, 256);
    String pace = rows < AutoChoices.MANY_ROWS ? "rate=0.002" : "rate=0.005 patience=20";
    String adam = pace + " init=glorot batch=" + batch;
    // A penalty stands for prior belief, so it counts for less as the rows grow.
    double lasso = 0.02 / Math.sqrt(rows);
    return feasible(
        Stream.of(
            new Wish("bayesian", "patience=15"),
            new Wish("adam", adam + " l1=" + rounded(lasso)),
            new Wish("adam", adam + " dropout=0.2 l1=" + rounded(lasso / 4)),
            new Wish("adam", adam + " l1=" + rounded(lasso * 3)),
            new Wish("adam", adam + " jitter=0.4"),
            new Wish("adam", adam + " dropout=0.4 decay=" + rounded(1.0 / rows)),
            new Wish("adam", adam + " decay=" + rounded(2.0 / rows)),
            new Wish("bayesian", "patience=15 init=nguyen-widrow"),
            new Wish("lm", "patience=15 decay=" + rounded(0.03 / rows))));
  }

  /** For rows that are to be learnt as they are: the starts differ, against local minima. */
  List<Candidate> forFitting() {
    String light = "min-progress=0.1 decay=" + rounded(1e-4 / rows);
    Stream<Wish> wholeBatch =
        Stream.of("lm", "lbfgs")
            .flatMap(id -> STARTS.stream().map(init -> new Wish(id, light + " init=" + init)));
    Stream<Wish> adam = Stream.of(new Wish("adam", "rate=0.005"));
    return feasible(rows < AutoChoices.MANY_ROWS ? Stream.concat(wholeBatch, adam) : adam);
  }

  double epochWork(TrainingMethod method) {
    double weights = topology.weightCount();
    // Per multiplication, building and factorising the matrix costs about a sixth of a unit.
    return MATRIX_METHODS.contains(method.id())
        ? weights * weights * (rows * (double) topology.outputs() + weights) / 6
        : weights * rows;
  }

  /** If the units or the user's settings rule out every wish, any method that fits will do. */
  private List<Candidate> feasible(Stream<Wish> wishes) {
    Stream<Wish> wanted =
        topology.hasLayer(Activation::isThreshold)
            ? Stream.of("pocket", "madaline-2", "madaline-1").map(id -> new Wish(id, ""))
            : wishes;
    Map<String, Candidate> distinct = new LinkedHashMap<>();
    wanted
        .flatMap(wish -> candidate(wish).stream())
        .forEach(
            found -> distinct.putIfAbsent(found.method().id() + found.settings().all(), found));
    return distinct.isEmpty() ? List.of(anyThatFits()) : List.copyOf(distinct.values());
  }

  private Candidate anyThatFits() {
    return Feasibility.byPreference(methods)
        .flatMap(method -> candidate(new Wish(method.id(), "")).stream())
        .findFirst()
        .orElseThrow(this::refusal);
  }

  private SettingException refusal() {
    TrainingMethod usual = method("adam");
    String reason =
        feasibility
            .objection(usual, new Settings(usual, run.getSettings().map()))
            .orElse("its settings belong to different trainers");
    return new SettingException("No trainer fits this run: " + reason + ".");
  }

  /** The user's settings win, and a user who regularises gets no other regulariser. */
  private Optional<Candidate> candidate(Wish wish) {
    TrainingMethod method = method(wish.trainer());
    Map<String, String> given = run.getSettings().map();
    List<String> known = Settings.parametersOf(method).stream().map(Parameter::key).toList();
    double affordable = WORK / epochWork(method);
    if (!known.containsAll(given.keySet())
        || MATRIX_METHODS.contains(method.id()) && affordable < MATRIX_EPOCHS) {
      return Optional.empty();
    }
    Map<String, String> values = new HashMap<>(wish.settings());
    if (REGULARISERS.stream().anyMatch(given::containsKey)) {
      REGULARISERS.forEach(values::remove);
    }
    values.putAll(given);
    Settings settings = new Settings(method, values);
    int epochs =
        run.eIsSet(ModelPackage.Literals.RUN__EPOCHS)
            ? run.getEpochs()
            : (int) Math.clamp(affordable, LEAST_EPOCHS, run.getEpochs());
    return feasibility.objection(method, settings).isPresent()
        ? Optional.empty()
        : Optional.of(new Candidate(method, settings, epochs));
  }

  private TrainingMethod method(String id) {
    return Choices.find("trainer", id, methods, TrainingMethod::id);
  }

  private static String rounded(double value) {
    return new BigDecimal(value, new MathContext(2)).stripTrailingZeros().toPlainString();
  }
}
