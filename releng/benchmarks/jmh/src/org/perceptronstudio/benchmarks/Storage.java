package org.perceptronstudio.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.runs.LoadedModel;

/** Reading a table of 10,000 rows, and saving and loading 12,000 weights; and ten times both. */
@State(Scope.Benchmark)
public class Storage {
  @Param({"1", "10"})
  public int scale;

  private Path folder;
  private Path table;
  private Path saved;
  private TrainedModel model;

  @Setup
  public void write() throws IOException {
    folder = Files.createTempDirectory("benchmark");
    model = Workloads.model(folder, scale == 1 ? 100 : 338);
    table = Workloads.csv(folder, 10_000 * scale);
    saved = folder.resolve("model.mlpmodel");
    Documents.save(model, saved);
  }

  @TearDown
  public void delete() throws IOException {
    Workloads.delete(folder);
  }

  @Benchmark
  public Table readTable() throws IOException {
    return Table.read(List.of(table), ReadOptions.DETECT);
  }

  @Benchmark
  public void saveModel() throws IOException {
    Documents.save(model, saved);
  }

  @Benchmark
  public LoadedModel loadModel() throws IOException {
    return LoadedModel.load(saved);
  }
}
