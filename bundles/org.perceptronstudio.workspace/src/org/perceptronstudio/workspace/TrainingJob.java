package org.perceptronstudio.workspace;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNull;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.training.Epoch;
import org.perceptronstudio.engine.training.History;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.ModelPackage;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.runs.Failures;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.MethodCatalogue;
import org.perceptronstudio.runs.PreparedRun;
import org.perceptronstudio.runs.Results;
import org.perceptronstudio.runs.RunMonitor;
import org.perceptronstudio.runs.Runs;

/** Trains one run of a saved design, and saves the model in the workspace. */
public final class TrainingJob extends Job {
  /** The job family of all training. */
  public static final Object FAMILY = TrainingJob.class;

  private static final int TICKS = 1000;
  private static final long REPORT_NANOS = 200_000_000;

  private final TrainingRequest request;
  private final History history = new History();
  private volatile RunProgress progress =
      new RunProgress(
          "Reading the data…", "Loss", List.of(), Optional.empty(), Optional.empty(), false);
  private volatile boolean cancelled;
  private volatile boolean reading;

  TrainingJob(TrainingRequest request) {
    super("Training " + request.title());
    this.request = request;
    addJobChangeListener(IJobChangeListener.onDone(event -> noteEarlyCancel(event.getResult())));
  }

  private void noteEarlyCancel(IStatus result) {
    if (result.getSeverity() == IStatus.CANCEL) {
      progress = progress.withStatus("Stopped before training began.", false);
    }
  }

  public String title() {
    return request.title();
  }

  /** How the run stands. Views poll this, so a fast run cannot flood them. */
  public RunProgress progress() {
    RunProgress now = progress;
    return now.model().isPresent()
        ? now
        : new RunProgress(
            now.status(),
            now.lossTitle(),
            history.points(),
            now.model(),
            now.modelFile(),
            now.failed());
  }

  @Override
  public boolean belongsTo(Object family) {
    return family == FAMILY;
  }

  @Override
  protected synchronized void canceling() {
    cancelled = true;
    Thread thread = getThread();
    if (reading && thread != null) {
      thread.interrupt();
    }
  }

  /** Reading a table is stopped by an interrupt, which must not reach the saving of a model. */
  private synchronized void setReading(boolean now) {
    reading = now;
    Thread.interrupted();
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    try {
      Optional<String> problem = request.problem();
      if (problem.isPresent()) {
        throw new SettingException(problem.get());
      }
      IFile designFile = request.designFile().orElseThrow();
      Optional<IFile> output = WorkspaceFiles.at(request.output());
      if (output.isPresent()) {
        Documents.checkReplaceable(
            WorkspaceFiles.path(output.get()), ModelPackage.Literals.TRAINED_MODEL);
      }
      PreparedRun prepared = prepare(WorkspaceFiles.path(designFile));
      progress =
          new RunProgress(
              "Training…",
              MethodCatalogue.title(prepared.loss()),
              List.of(),
              Optional.empty(),
              Optional.empty(),
              false);
      TrainedModel model =
          prepared.train(new Reporter(SubMonitor.convert(monitor, TICKS), prepared.epochs()));
      progress = RunProgress.of(model, Optional.empty());
      progress = RunProgress.of(model, Optional.of(save(model, designFile, output)));
    } catch (CancellationException e) {
      return Status.CANCEL_STATUS;
    } catch (IOException | SettingException | OutOfMemoryError e) {
      // The user's mistake belongs in the run's view, not in the error log.
      progress = progress.withStatus(Failures.message(e), true);
    }
    return Status.OK_STATUS;
  }

  private PreparedRun prepare(Path designFile) throws IOException {
    Design design = Documents.loadDesign(designFile);
    Run run = Runs.find(design, request.run());
    if (!request.seed().isEmpty()) {
      run.setSeed(Long.parseLong(request.seed()));
    }
    LoadedData data;
    setReading(true);
    try {
      data = LoadedData.load(design.getData(), designFile.getParent());
    } catch (InterruptedIOException | ClosedByInterruptException e) {
      throw new CancellationException();
    } finally {
      setReading(false);
    }
    return Services.training()
        .prepare(design, run, data, Runtime.getRuntime().availableProcessors());
  }

  private IFile save(TrainedModel model, IFile designFile, Optional<IFile> output)
      throws IOException {
    // Two runs that end together must not pick the same unused name.
    synchronized (FAMILY) {
      String name = request.title().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "_");
      IFile file =
          output
              .filter(named -> !Results.diverged(model))
              .orElseGet(
                  () ->
                      WorkspaceFiles.unused(
                          designFile.getParent(), name, Documents.MODEL_EXTENSION));
      WorkspaceFiles.save(model, file);
      return file;
    }
  }

  /** Records every epoch, and tells the progress monitor a few times a second. */
  private final class Reporter implements RunMonitor {
    private final IProgressMonitor monitor;
    private final int epochs;
    private long lastReport = System.nanoTime();
    private int ticks;

    Reporter(IProgressMonitor monitor, int epochs) {
      this.monitor = monitor;
      this.epochs = epochs;
    }

    @Override
    public void epochDone(@NonNull Epoch epoch) {
      history.add(epoch);
      if (System.nanoTime() - lastReport > REPORT_NANOS) {
        report(
            "Epoch " + epoch.number() + " of " + epochs + ", loss " + Results.figure(epoch.loss()));
        int reached = (int) ((long) TICKS * epoch.number() / epochs);
        monitor.worked(reached - ticks);
        ticks = reached;
        lastReport = System.nanoTime();
      }
    }

    @Override
    public void foldStarted(int number, int count) {
      report("Cross-validating: fold " + number + " of " + count);
    }

    private void report(String status) {
      progress = progress.withStatus(status, false);
      monitor.subTask(status);
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }
  }
}
