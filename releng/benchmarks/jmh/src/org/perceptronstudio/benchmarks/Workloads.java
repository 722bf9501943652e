package org.perceptronstudio.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.LocalTrainingService;
import org.perceptronstudio.runs.RunMonitor;

/** Seeded data and networks for the benchmarks. */
final class Workloads {
  static final int INPUTS = 20;

  private Workloads() {}

  /** A smooth function of the inputs. */
  static Samples samples(int rows) {
    double[] inputs = new Random(1).doubles((long) rows * INPUTS, -1, 1).toArray();
    double[] targets = new double[rows];
    Arrays.setAll(targets, row -> Math.sin(3 * inputs[row * INPUTS]) * inputs[row * INPUTS + 1]);
    return new Samples(rows, inputs, targets);
  }

  static Network network(List<Integer> hidden, Activation inner, Activation output) {
    List<Topology.Layer> layers =
        new ArrayList<>(List.of(new Topology.Layer(INPUTS, Activation.LINEAR)));
    hidden.forEach(size -> layers.add(new Topology.Layer(size, inner)));
    layers.add(new Topology.Layer(1, output));
    Topology topology = Topology.layered(layers, false);
    return new Network(topology, new double[topology.weightCount()]);
  }

  /** The samples as a file with the columns x1, x2... and y. */
  static Path csv(Path folder, int rows) throws IOException {
    Samples samples = samples(rows);
    Path file = folder.resolve("data.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int column = 1; column <= INPUTS; column++) {
        out.write("x" + column + ",");
      }
      out.write("y\n");
      for (int row = 0; row < rows; row++) {
        for (int column = 0; column < INPUTS; column++) {
          out.write((float) samples.inputs()[row * INPUTS + column] + ",");
        }
        out.write((float) samples.targets()[row] + "\n");
      }
    }
    return file;
  }

  /** A briefly trained model with two hidden layers of this width. */
  static TrainedModel model(Path folder, int width) throws IOException {
    Design design = Designs.empty();
    design.getData().getFiles().add(csv(folder, 200).toString());
    Designs.use(design.getData(), "y").setRole(ColumnRole.TARGET);
    Designs.layOut(design, List.of(INPUTS, width, width, 1), false);
    Run run = design.getRuns().get(0);
    run.setTrainer("adam");
    run.setEpochs(2);
    return new LocalTrainingService()
        .prepare(design, run, LoadedData.load(design.getData(), folder), 1)
        .train(RunMonitor.NONE);
  }

  static void delete(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Files.delete(file);
      }
    }
    Files.delete(folder);
  }
}
