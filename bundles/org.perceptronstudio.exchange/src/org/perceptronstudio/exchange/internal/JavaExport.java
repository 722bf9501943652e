package org.perceptronstudio.exchange.internal;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.perceptronstudio.data.encoding.InputCode;
import org.perceptronstudio.data.encoding.Polynomial;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.exchange.internal.ExportedNetwork.Block;
import org.perceptronstudio.exchange.internal.ExportedNetwork.Stage;
import org.perceptronstudio.runs.Product;

/** A model as the source of one Java class. */
public final class JavaExport {
  /**
   * Array initialisers with more items than this, together, could overflow a class file's method.
   */
  private static final int LITERAL_ITEMS = 4000;

  private final ExportedNetwork network;
  private final String className;
  private final String packageName;
  private final StringBuilder constants = new StringBuilder();
  private final Set<String> helpers = new LinkedHashSet<>();
  private int literalItems;

  public JavaExport(ExportedNetwork network, String className, String packageName) {
    this.network = network;
    this.className = className;
    this.packageName = packageName;
  }

  public String source() {
    String origin = Product.NAME + " " + Product.VERSION + " " + network.provenance();
    constants.append(
        "  /** Where this model came from. */\n  public static final String ORIGIN =\n      ");
    constants.append(JavaText.literal(origin)).append(";\n");
    declareNames();
    constants.append('\n');
    String methods = predict() + classify() + encode() + forward() + decode();
    return (packageName.isEmpty() ? "" : "package " + packageName + ";\n\n")
        + """
        /**
         * A trained neural network. It takes raw values, answers in the units of its training data,
         * needs no library, and is safe for several threads at once.
         */
        public final class %s {
        %s
          private %s() {}
        %s%s}
        """
            .formatted(className, constants, className, methods, String.join("", helpers));
  }

  private void declareNames() {
    if (!network.numbers.isEmpty()) {
      names("NUMBERS", "The numeric inputs, in order.", ExportedNetwork.names(network.numbers));
    }
    if (!network.categories.isEmpty()) {
      names(
          "CATEGORIES",
          "The categorical inputs, in order.",
          ExportedNetwork.names(network.categories));
    }
    names("ANSWERS", "What {@link #predict} returns, in order.", network.encoding.answerNames());
    if (!network.soleClasses().isEmpty()) {
      names("CLASSES", "What {@link #classify} chooses from.", network.soleClasses());
    }
  }

  private String parameters() {
    if (network.categories.isEmpty()) {
      return "double... numbers";
    }
    return network.numbers.isEmpty()
        ? "String... categories"
        : "double[] numbers, String[] categories";
  }

  private String arguments() {
    return parameters().replaceAll("\\w+(\\.\\.\\.|\\[]) ", "");
  }

  private String predict() {
    return """

          /** The {@link #ANSWERS} for one row. A missing number is NaN, and a missing category null. */
          public static double[] predict(%s) {
            return decode(forward(encode(%s)));
          }
        """
        .formatted(parameters(), arguments());
  }

  private String classify() {
    if (network.soleClasses().isEmpty()) {
      return "";
    }
    String scores =
        network.encoding.targets().get(0).isFlag() ? "predict(%s)" : "forward(encode(%s))";
    return """

          /** The likeliest class for one row. */
          public static String classify(%s) {
            double[] scores = %s;
            int best = 0;
            for (int i = 1; i < scores.length; i++) {
              best = scores[i] > scores[best] ? i : best;
            }
            return CLASSES[best];
          }
        """
        .formatted(parameters(), scores.formatted(arguments()));
  }

  private String encode() {
    helpers.add(JavaHelpers.REQUIRE);
    return "\n  private static double[] encode("
        + parameters()
        + ") {\n"
        + "    double[] inputs = new double["
        + network.inputWidth()
        + "];\n"
        + (network.numbers.isEmpty() ? "" : encodeNumbers())
        + (network.categories.isEmpty() ? "" : encodeCategories())
        + "    return inputs;\n  }\n";
  }

  private String encodeNumbers() {
    numbers("INPUT_FILL", network.ofNumbers(InputCode::fill));
    numbers("INPUT_CENTRE", network.ofNumbers(InputCode::centre));
    numbers("INPUT_SCALE", network.ofNumbers(InputCode::scale));
    int flags = network.numbers.size() + network.products.size();
    String sentinels =
        Arrays.stream(network.encoding.missingNumbers())
            .mapToObj(n -> " || numbers[i] == " + n)
            .collect(Collectors.joining());
    return """
            require(numbers.length, NUMBERS);
            for (int i = 0; i < numbers.length; i++) {
              boolean missing = Double.isNaN(numbers[i])%s;
              inputs[i] = ((missing ? INPUT_FILL[i] : numbers[i]) - INPUT_CENTRE[i]) / INPUT_SCALE[i];
        %s    }
        """
            .formatted(
                sentinels,
                network.flagsNumbers ? "      inputs[" + flags + " + i] = missing ? 1 : 0;\n" : "")
        + (network.products.isEmpty() ? "" : encodeProducts());
  }

  private String encodeProducts() {
    numbers(
        "LEFT_FACTORS", network.products.stream().mapToDouble(Polynomial.Term::earlier).toArray());
    numbers(
        "RIGHT_FACTORS", network.products.stream().mapToDouble(Polynomial.Term::number).toArray());
    return """
            for (int i = 0; i < LEFT_FACTORS.length; i++) {
              inputs[numbers.length + i] = inputs[(int) LEFT_FACTORS[i]] * inputs[(int) RIGHT_FACTORS[i]];
            }
        """;
  }

  private String encodeCategories() {
    List<String> labels =
        network.categories.stream()
            .flatMap(code -> Stream.concat(code.labels().stream(), Stream.of("")))
            .toList();
    constants.append(
        "  // Each column's labels end with an empty one, which stands for a missing value.\n");
    texts("private static final String[] LABELS", labels);
    constants.append(
        "  private static final java.util.Map<String, Integer> UNITS = indexLabels();\n");
    helpers.add(JavaHelpers.LABEL_LOOKUP);
    return """
            require(categories.length, CATEGORIES);
            for (int i = 0; i < categories.length; i++) {
              int unit = UNITS.getOrDefault(key(i, categories[i]), -1);
              if (unit >= 0) {
                inputs[inputs.length - LABELS.length + unit] = 1;
              }
            }
        """;
  }

  private String forward() {
    helpers.add(JavaHelpers.ADD);
    StringBuilder code =
        new StringBuilder("\n  private static double[] forward(double[] layer0) {\n");
    for (Stage stage : network.stages) {
      String layer = "layer" + stage.index();
      numbers("BIASES_" + stage.index(), stage.biases());
      code.append("    double[] " + layer + " = BIASES_" + stage.index() + ".clone();\n");
      for (Block block : stage.blocks()) {
        String weights = "WEIGHTS_" + block.source() + "_" + stage.index();
        numbers(weights, block.weights());
        code.append("    add(layer" + block.source() + ", " + weights + ", " + layer + ");\n");
      }
      if (stage.activation() != Activation.LINEAR) {
        helpers.add(JavaHelpers.activation(stage.activation()));
        code.append("    " + JavaHelpers.name(stage.activation()) + "(" + layer + ");\n");
      }
    }
    return code + "    return layer" + network.stages.size() + ";\n  }\n";
  }

  private String decode() {
    numbers("OUTPUT_CENTRE", network.ofOutputs(TargetCode::centre));
    numbers("OUTPUT_SCALE", network.ofOutputs(TargetCode::scale));
    StringBuilder code =
        new StringBuilder(
            """

              private static double[] decode(double[] outputs) {
                for (int i = 0; i < outputs.length; i++) {
                  outputs[i] = OUTPUT_CENTRE[i] + OUTPUT_SCALE[i] * outputs[i];
                }
            """);
    if (network.encoding.targets().stream().noneMatch(TargetCode::isClass)) {
      return code + "    return outputs;\n  }\n";
    }
    code.append("    double[] answers = new double[ANSWERS.length];\n");
    int from = 0;
    int to = 0;
    for (TargetCode target : network.encoding.targets()) {
      if (target.isFlag()) {
        helpers.add(JavaHelpers.EITHER_OR);
        code.append("    eitherOr(outputs[" + from + "], answers, " + to + ");\n");
      } else if (target.isClass()) {
        helpers.add(JavaHelpers.SHARES);
        code.append(
            "    shares(outputs, " + from + ", " + target.units() + ", answers, " + to + ");\n");
      } else {
        code.append("    answers[" + to + "] = outputs[" + from + "];\n");
      }
      from += target.units();
      to += target.answers();
    }
    return code + "    return answers;\n  }\n";
  }

  private void names(String name, String comment, List<String> names) {
    constants.append("\n  /** " + comment + " */\n");
    texts("public static final String[] " + name, names);
  }

  private void texts(String declaration, List<String> texts) {
    String value =
        fitsAsLiteral(texts.size())
            ? JavaText.braces(texts.stream().map(JavaText::literal).toList())
            : JavaText.packed(texts, '\0');
    constants.append("  " + declaration + " = " + value + ";\n");
  }

  private void numbers(String name, double[] values) {
    List<String> items = Arrays.stream(values).mapToObj(Double::toString).toList();
    constants.append("  private static final double[] " + name + " = ");
    if (fitsAsLiteral(values.length)) {
      constants.append(JavaText.braces(items));
    } else {
      helpers.add(JavaHelpers.PARSE);
      constants.append("parse(").append(JavaText.packed(items, ' ')).append(')');
    }
    constants.append(";\n");
  }

  private boolean fitsAsLiteral(int items) {
    if (literalItems + items > LITERAL_ITEMS) {
      helpers.add(JavaHelpers.SPLIT);
      return false;
    }
    literalItems += items;
    return true;
  }
}
