package org.perceptronstudio.exchange.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.perceptronstudio.data.encoding.InputCode;
import org.perceptronstudio.data.encoding.Polynomial;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.exchange.internal.ExportedNetwork.Block;
import org.perceptronstudio.exchange.internal.ExportedNetwork.Stage;

/** A model as an ONNX graph, from raw values to answers. */
public final class OnnxExport {
  private static final List<OnnxGraph.Message> ALONG_COLUMNS =
      List.of(OnnxGraph.attribute("axis", 1));

  /** The largest share of an input's range that rounding to 32 bits may lose. */
  private static final double COARSEST = 1e-3;

  private final ExportedNetwork network;
  private final OnnxGraph graph = new OnnxGraph();

  public OnnxExport(ExportedNetwork network) {
    this.network = network;
  }

  public byte[] bytes() {
    List<String> parts = new ArrayList<>();
    if (!network.numbers.isEmpty()) {
      encodeNumbers(parts);
    }
    if (!network.categories.isEmpty()) {
      encodeCategories(parts);
    }
    List<String> layers = new ArrayList<>(List.of(join(parts)));
    for (Stage stage : network.stages) {
      String sum = graph.row(stage.biases());
      for (Block block : stage.blocks()) {
        String weights = graph.floats(block.weights(), block.rows(), stage.biases().length);
        sum = graph.node("Gemm", layers.get(block.source()), weights, sum);
      }
      layers.add(activate(stage.activation(), sum));
    }
    decode(layers.getLast());
    return graph.toModel(metadata());
  }

  private void encodeNumbers(List<String> parts) {
    for (InputCode input : network.numbers) {
      double range = input.highest() - input.lowest();
      if (range > 0 && Math.ulp((float) input.highest()) > COARSEST * range) {
        throw new SettingException(
            "ONNX's 32-bit numbers cannot tell the values of '"
                + input.name()
                + "' apart: they vary too little for their size. Subtract their offset and train again, or export as Java.");
      }
    }
    String raw = graph.input("input", OnnxGraph.FLOAT, network.numbers.size());
    String missing = graph.node("IsNaN", raw);
    for (double sentinel : network.encoding.missingNumbers()) {
      missing = graph.node("Or", missing, graph.node("Equal", raw, graph.scalar(sentinel)));
    }
    String filled =
        graph.node("Where", missing, graph.row(network.ofNumbers(InputCode::fill)), raw);
    String centred = graph.node("Sub", filled, graph.row(network.ofNumbers(InputCode::centre)));
    parts.add(
        withProducts(graph.node("Div", centred, graph.row(network.ofNumbers(InputCode::scale)))));
    if (network.flagsNumbers) {
      parts.add(toFloat(missing));
    }
  }

  /** Appends the products a degree at a time: those whose earlier factor is already there. */
  private String withProducts(String numbers) {
    String known = numbers;
    for (int done = 0; done < network.products.size(); ) {
      int width = network.numbers.size() + done;
      List<Polynomial.Term> next =
          network.products.stream().skip(done).takeWhile(term -> term.earlier() < width).toList();
      String left =
          graph.node(
              "Gather",
              ALONG_COLUMNS,
              known,
              graph.integers(next.stream().mapToInt(Polynomial.Term::earlier)));
      String right =
          graph.node(
              "Gather",
              ALONG_COLUMNS,
              numbers,
              graph.integers(next.stream().mapToInt(Polynomial.Term::number)));
      known = join(List.of(known, graph.node("Mul", left, right)));
      done += next.size();
    }
    return known;
  }

  private void encodeCategories(List<String> parts) {
    String raw = graph.input("categories", OnnxGraph.STRING, network.categories.size());
    for (int column = 0; column < network.categories.size(); column++) {
      List<String> labels = new ArrayList<>(network.categories.get(column).labels());
      labels.add("");
      String position = graph.positionAmong(labels, columns(raw, column, 1));
      parts.add(toFloat(graph.node("Equal", position, graph.range(0, labels.size()))));
    }
  }

  private String activate(Activation activation, String x) {
    return switch (activation) {
      case LINEAR -> x;
      case LOGISTIC -> graph.node("Sigmoid", x);
      case TANH -> graph.node("Tanh", x);
      case SOFTSIGN -> graph.node("Softsign", x);
      case RELU -> graph.node("Relu", x);
      case LEAKY_RELU ->
          graph.node("LeakyRelu", List.of(OnnxGraph.attribute("alpha", Activation.LEAK)), x);
      case GAUSSIAN -> graph.node("Exp", graph.node("Neg", graph.node("Mul", x, x)));
      case SINE -> graph.node("Sin", x);
      case COSINE -> graph.node("Cos", x);
      case SOFTMAX -> graph.node("Softmax", ALONG_COLUMNS, x);
      case THRESHOLD, THRESHOLD_BIPOLAR ->
          below(x, 0, graph.scalar(activation.lowest()), graph.scalar(1));
      case PDELU -> {
        String base = graph.node("Relu", line(x, 1.0 / Activation.PDELU_POWER, 1));
        String power = graph.node("Pow", base, graph.scalar(Activation.PDELU_POWER));
        yield below(x, 0, line(power, Activation.PDELU_ALPHA, -Activation.PDELU_ALPHA), x);
      }
      case STEPWISE_LOGISTIC, STEPWISE_TANH -> stepwise(activation, x);
    };
  }

  private String stepwise(Activation activation, String x) {
    double[] points = activation.breakPoints();
    double[] values = activation.breakValues();
    String result = graph.scalar(activation.highest());
    for (int i = points.length - 1; i > 0; i--) {
      double slope = (values[i] - values[i - 1]) / (points[i] - points[i - 1]);
      result = below(x, points[i], line(x, slope, values[i] - slope * points[i]), result);
    }
    return below(x, points[0], graph.scalar(activation.lowest()), result);
  }

  private String below(String x, double bound, String then, String otherwise) {
    return graph.node("Where", graph.node("Less", x, graph.scalar(bound)), then, otherwise);
  }

  private String line(String x, double slope, double offset) {
    return graph.node("Add", graph.node("Mul", x, graph.scalar(slope)), graph.scalar(offset));
  }

  private void decode(String outputs) {
    String scaled = graph.node("Mul", outputs, graph.row(network.ofOutputs(TargetCode::scale)));
    String scores = graph.node("Add", scaled, graph.row(network.ofOutputs(TargetCode::centre)));
    List<TargetCode> targets = network.encoding.targets();
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (TargetCode target : targets) {
      parts.add(
          answer(target, targets.size() == 1 ? scores : columns(scores, start, target.units())));
      start += target.units();
    }
    String answers = join(parts);
    graph.output("output", answers, OnnxGraph.FLOAT, network.encoding.answerNames().size());
    if (!network.soleClasses().isEmpty()) {
      List<OnnxGraph.Message> perRow =
          List.of(ALONG_COLUMNS.get(0), OnnxGraph.attribute("keepdims", 0));
      String best = graph.node("ArgMax", perRow, targets.get(0).isFlag() ? answers : outputs);
      graph.output(
          "label",
          graph.node("Gather", graph.texts(network.soleClasses()), best),
          OnnxGraph.STRING,
          0);
    }
  }

  private String answer(TargetCode target, String scores) {
    if (!target.isClass()) {
      return scores;
    }
    if (target.isFlag()) {
      String second = graph.node("Clip", scores, graph.scalar(0), graph.scalar(1));
      return join(List.of(graph.node("Sub", graph.scalar(1), second), second));
    }
    String positive = graph.node("Max", scores, graph.scalar(TargetCode.LEAST_SCORE));
    return graph.node("Div", positive, graph.node("ReduceSum", positive, graph.range(1, 1)));
  }

  private String columns(String matrix, int first, int count) {
    return graph.node("Gather", ALONG_COLUMNS, matrix, graph.range(first, count));
  }

  private String join(List<String> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : graph.node("Concat", ALONG_COLUMNS, parts.toArray(String[]::new));
  }

  private String toFloat(String flags) {
    return graph.node("Cast", List.of(OnnxGraph.attribute("to", OnnxGraph.FLOAT)), flags);
  }

  private Map<String, String> metadata() {
    Gson json = new GsonBuilder().disableHtmlEscaping().create();
    Map<String, String> metadata = new LinkedHashMap<>();
    metadata.put("input_columns", json.toJson(ExportedNetwork.names(network.numbers)));
    metadata.put("categories_columns", json.toJson(ExportedNetwork.names(network.categories)));
    metadata.put(
        "categories_labels",
        json.toJson(network.categories.stream().map(InputCode::labels).toList()));
    metadata.put("output_columns", json.toJson(network.encoding.answerNames()));
    metadata.putAll(network.provenance());
    return metadata;
  }
}
