package org.perceptronstudio.exchange.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.data.encoding.InputCode;
import org.perceptronstudio.data.encoding.Polynomial;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.model.Provenance;
import org.perceptronstudio.runs.LoadedModel;

/**
 * A model rearranged for code that works on whole arrays. Its input vector holds the scaled numbers
 * and their products; then, if any needs one, a missing flag for each; then for each category
 * column a unit per label and one for a missing value. The weights are reordered to match, and
 * include the gains.
 */
public final class ExportedNetwork {
  /** Weights from one layer, with a row for each of its units. */
  record Block(int source, int rows, double[] weights) {}

  /** A layer after the inputs, which are layer 0. */
  record Stage(int index, Activation activation, double[] biases, List<Block> blocks) {}

  private static final int UNUSED = -1;

  final Encoding encoding;
  final List<InputCode> numbers;
  final List<InputCode> categories;
  final List<Polynomial.Term> products;
  final boolean flagsNumbers;
  final List<Stage> stages = new ArrayList<>();
  private final LoadedModel model;

  public ExportedNetwork(LoadedModel model) {
    this.model = model;
    encoding = model.encoding();
    numbers = encoding.inputs().stream().filter(input -> !input.isCategorical()).toList();
    categories = encoding.inputs().stream().filter(InputCode::isCategorical).toList();
    products = encoding.polynomial().terms();
    flagsNumbers = numbers.stream().anyMatch(InputCode::indicator);
    int[] inputUnits = inputUnits();
    Network network = model.network();
    Topology topology = network.topology();
    double[] weights = network.weights();
    for (int layer = 1; layer <= topology.outputLayer(); layer++) {
      int size = topology.size(layer);
      int first = topology.biasOffset(layer);
      for (int i = first; i < first + size * (1 + topology.fanIn(layer)); i++) {
        weights[i] *= topology.layers().get(layer).gain();
      }
      List<Block> blocks = new ArrayList<>();
      for (int link : topology.linksInto(layer)) {
        int source = topology.links().get(link).source();
        int[] units =
            source == 0 ? inputUnits : IntStream.range(0, topology.size(source)).toArray();
        double[] matrix = new double[units.length * size];
        for (int row = 0; row < units.length; row++) {
          if (units[row] != UNUSED) {
            System.arraycopy(
                weights, topology.linkOffset(link) + units[row] * size, matrix, row * size, size);
          }
        }
        blocks.add(new Block(source, units.length, matrix));
      }

      stages.add(
          new Stage(
              layer,
              topology.activation(layer),
              Arrays.copyOfRange(weights, first, first + size),
              blocks));
    }
  }

  /** The network's input unit for each place of the exported input vector. */
  private int[] inputUnits() {
    IntStream.Builder values = IntStream.builder();
    IntStream.Builder flags = IntStream.builder();
    IntStream.Builder labels = IntStream.builder();
    int start = 0;
    for (InputCode input : encoding.inputs()) {
      int flag = input.indicator() ? start + input.units() - 1 : UNUSED;
      if (input.isCategorical()) {
        IntStream.range(start, start + input.labels().size()).forEach(labels);
        labels.add(flag);
      } else {
        values.add(start);
        flags.add(flag);
      }
      start += input.units();
    }
    return Stream.of(
            values.build(),
            IntStream.range(start, start + products.size()),
            flagsNumbers ? flags.build() : IntStream.empty(),
            labels.build())
        .flatMapToInt(part -> part)
        .toArray();
  }

  int inputWidth() {
    return stages.get(0).blocks().get(0).rows();
  }

  double[] ofNumbers(ToDoubleFunction<InputCode> property) {
    return numbers.stream().mapToDouble(property).toArray();
  }

  /** A property of the targets, once for each output unit. */
  double[] ofOutputs(ToDoubleFunction<TargetCode> property) {
    return encoding.targets().stream()
        .flatMap(target -> Collections.nCopies(target.units(), target).stream())
        .mapToDouble(property)
        .toArray();
  }

  /** The classes, if the model has just one target and that has classes. */
  List<String> soleClasses() {
    return encoding.targets().size() == 1 ? encoding.targets().get(0).labels() : List.of();
  }

  static List<String> names(List<InputCode> inputs) {
    return inputs.stream().map(InputCode::name).toList();
  }

  /** Where the model came from, as keys and texts. */
  Map<String, String> provenance() {
    Provenance provenance = model.document().getProvenance();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("network", model.network().topology().toString());
    facts.put("trainer", provenance.getRun().getTrainer());
    facts.put("seed", String.valueOf(provenance.getRun().getSeed()));
    facts.put("data", String.join(", ", provenance.getData().getFiles()));
    facts.put("data_sha256", provenance.getDataHash());
    return facts;
  }
}
