package org.perceptronstudio.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs exports in the real consumers: ONNX Runtime, and the Java compiler. */
final class Consumers {
  /** Raw rows, as exports take them. */
  record Inputs(double[][] numbers, String[][] categories) {}

  /** The answers for each row, and its class if the model has a single one. */
  record Outputs(double[][] answers, List<String> labels) {}

  private Consumers() {}

  static Outputs onnx(byte[] model, Inputs inputs) throws OrtException {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    int rows = inputs.numbers().length;
    Map<String, OnnxTensor> feed = new HashMap<>();
    if (inputs.numbers()[0].length > 0) {
      float[][] floats = new float[rows][inputs.numbers()[0].length];
      for (int cell = 0; cell < rows * floats[0].length; cell++) {
        floats[cell % rows][cell / rows] = (float) inputs.numbers()[cell % rows][cell / rows];
      }
      feed.put("input", OnnxTensor.createTensor(environment, floats));
    }
    if (inputs.categories()[0].length > 0) {
      feed.put("categories", OnnxTensor.createTensor(environment, inputs.categories()));
    }
    try (OrtSession session = environment.createSession(model);
        OrtSession.Result result = session.run(feed)) {
      double[][] answers =
          Arrays.stream((float[][]) result.get(0).getValue())
              .map(row -> IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray())
              .toArray(double[][]::new);
      return new Outputs(
          answers, result.size() > 1 ? List.of((String[]) result.get(1).getValue()) : List.of());
    } finally {
      feed.values().forEach(OnnxTensor::close);
    }
  }

  /** Compiles a class Net, for Java 8 and with every warning an error. */
  static Outputs java(byte[] source, Inputs inputs, Path folder)
      throws IOException, ReflectiveOperationException {
    Path file = Files.write(folder.resolve("Net.java"), source);
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                messages,
                messages,
                "--release",
                "8",
                "-encoding",
                "US-ASCII",
                "-Xlint:all,-options",
                "-Werror",
                "-proc:none",
                "-cp",
                folder.toString(),
                file.toString());
    assertEquals(0, status, messages::toString);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      Map<String, Method> methods = new HashMap<>();
      Arrays.stream(loader.loadClass("Net").getDeclaredMethods())
          .forEach(method -> methods.put(method.getName(), method));
      double[][] answers = new double[inputs.numbers().length][];
      List<String> labels = new ArrayList<>();
      for (int row = 0; row < answers.length; row++) {
        Object[] arguments =
            Stream.<Object>of(inputs.numbers()[row], inputs.categories()[row])
                .filter(array -> Array.getLength(array) > 0)
                .toArray();
        answers[row] = (double[]) methods.get("predict").invoke(null, arguments);
        if (methods.containsKey("classify")) {
          labels.add((String) methods.get("classify").invoke(null, arguments));
        }
      }
      return new Outputs(answers, labels);
    }
  }
}
