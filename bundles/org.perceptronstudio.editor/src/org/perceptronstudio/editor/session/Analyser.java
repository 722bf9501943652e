package org.perceptronstudio.editor.session;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.runs.ColumnSummary;
import org.perceptronstudio.runs.Failures;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.PreparedData;
import org.perceptronstudio.runs.Runs;
import org.perceptronstudio.workspace.Services;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** Reads a design's data and checks its runs in the background, always for the latest request. */
public final class Analyser extends Job {
  /** The job family of all analyses. */
  public static final Object FAMILY = Analyser.class;

  private record Request(Design design, IContainer folder) {}

  private final Consumer<Analysis> receiver;
  private final AtomicReference<Request> pending = new AtomicReference<>();

  /** The last table read, and what it was read from; it is kept while those stay the same. */
  private Analysis table = Analysis.without("");

  private List<Object> tableKey = List.of();

  /**
   * @param receiver is called on the job's thread
   */
  public Analyser(Consumer<Analysis> receiver) {
    super("Reading data");
    this.receiver = receiver;
  }

  /** Analyses a copy of the design as it is now. */
  public void request(Design design, IContainer folder) {
    pending.set(new Request(EcoreUtil.copy(design), folder));
    schedule();
  }

  @Override
  public boolean belongsTo(Object family) {
    return family == FAMILY;
  }

  @Override
  protected void canceling() {
    Thread thread = getThread();
    if (thread != null) {
      thread.interrupt();
    }
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    Request request = pending.getAndSet(null);
    if (request == null) {
      return Status.OK_STATUS;
    }
    Analysis analysis;
    try {
      analysis =
          check(
              request.design(),
              read(request.design().getData(), WorkspaceFiles.path(request.folder())));
    } catch (IOException | OutOfMemoryError e) {
      analysis =
          Analysis.without(monitor.isCanceled() ? "Reading was cancelled." : Failures.message(e));
    }
    if (pending.get() == null) {
      receiver.accept(analysis);
    }
    return Status.OK_STATUS;
  }

  private Analysis read(DataSource source, Path folder) throws IOException {
    List<Object> key =
        new ArrayList<>(List.of(LoadedData.readOptions(source), source.getTestFile()));
    for (Path file : LoadedData.files(source, folder)) {
      key.add(List.of(file, file.toFile().lastModified(), file.toFile().length()));
    }
    if (!key.equals(tableKey)) {
      tableKey = List.of();
      LoadedData data = LoadedData.load(source, folder);
      List<ColumnSummary> columns = ColumnSummary.ofAll(data.table());
      table = new Analysis(Optional.of(data), columns, Optional.empty(), "", Map.of());
      tableKey = key;
    }
    return table;
  }

  private static Analysis check(Design design, Analysis read) {
    LoadedData data = read.data().orElseThrow();
    PreparedData prepared;
    try {
      prepared = PreparedData.of(design, data, Runs.find(design, "").getSeed());
    } catch (DataException | SettingException e) {
      return new Analysis(
          read.data(), read.columns(), Optional.empty(), Failures.message(e), Map.of());
    }
    Map<String, String> refusals = new HashMap<>();
    for (Run run : design.getRuns()) {
      try {
        Services.training().prepare(design, run, data, 1);
      } catch (IOException | SettingException e) {
        refusals.put(run.getName(), Failures.message(e));
      }
    }
    return new Analysis(read.data(), read.columns(), Optional.of(prepared), "", refusals);
  }
}
