package org.perceptronstudio.editor.session;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.perceptronstudio.engine.WarmUp;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Diagram;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.rules.Designs;

/**
 * An open design. Every page changes it through the one command stack, and hears of every change
 * and of every new analysis of its data. For the UI thread only.
 */
public final class Session {
  private final Design design;
  private final CommandStack stack;
  private final Display display;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final Analyser analyser;
  private volatile IFile file;
  private volatile Set<String> dataFileNames = Set.of();
  private Analysis analysis = Analysis.without("Reading the data…");
  private List<EObject> analysed = List.of();
  private boolean disposed;

  public Session(Design design, IFile file, CommandStack stack, Display display) {
    this.design = design;
    this.file = file;
    this.stack = stack;
    this.display = display;
    analyser = new Analyser(this::receive);
    stack.addCommandStackEventListener(
        event -> {
          if (event.isPostChangeEvent()) {
            changed();
          }
        });
    analyse();
    design.getRuns().forEach(run -> WarmUp.start(run.getPrecision()));
  }

  public Design design() {
    return design;
  }

  public IFile file() {
    return file;
  }

  /** The names of the data files, without their folders. Any thread may ask. */
  public Set<String> dataFileNames() {
    return dataFileNames;
  }

  public void moveTo(IFile newFile) {
    file = newFile;
    analyse();
  }

  public Analysis analysis() {
    return analysis;
  }

  /** Calls the listener now and after every change, for as long as the widget lives. */
  public void onChange(Widget owner, Runnable listener) {
    listeners.add(listener);
    owner.addListener(SWT.Dispose, event -> listeners.remove(listener));
    listener.run();
  }

  /** Makes a change as one undo step, unless it changes nothing. */
  public void edit(String label, Runnable change) {
    Edit edit = new Edit(label, design, change);
    if (edit.apply()) {
      stack.execute(edit);
    }
  }

  /** Takes over another design's content, and forgets the edits so far. */
  public void replace(Design other) {
    design.setNetwork(other.getNetwork());
    design.setDiagram(other.getDiagram());
    design.setData(other.getData());
    design.getRuns().clear();
    design.getRuns().addAll(other.getRuns());
    stack.flush();
    stack.markSaveLocation();
    changed();
  }

  /** A layer's units: as many as the data has, at either end of the network. */
  public int sizeOf(Layer layer) {
    int named = analysis.unitNames(layer.getKind()).size();
    return named > 0 ? named : layer.getSize();
  }

  /** A copy whose input and output layers have the data's sizes. Following it is no undo step. */
  public Design fittedDesign() {
    Design copy = EcoreUtil.copy(design);
    if (!Designs.hasWeights(copy.getNetwork())) {
      copy.getNetwork().getLayers().forEach(layer -> layer.setSize(sizeOf(layer)));
    }
    return copy;
  }

  /** Looks at the data again, for instance because a file has changed. */
  public void analyse() {
    analysed = List.copyOf(EcoreUtil.copyAll(meaningfulParts()));
    dataFileNames =
        Stream.concat(
                design.getData().getFiles().stream(), Stream.of(design.getData().getTestFile()))
            .filter(name -> !name.isEmpty())
            .map(Designs::fileName)
            .collect(Collectors.toSet());
    analyser.request(design, file.getParent());
  }

  /** All but the diagram, which means nothing to a run. */
  private List<EObject> meaningfulParts() {
    return design.eContents().stream().filter(part -> !(part instanceof Diagram)).toList();
  }

  private void changed() {
    if (!EcoreUtil.equals(analysed, meaningfulParts())) {
      analyse();
    }
    listeners.forEach(Runnable::run);
  }

  private void receive(Analysis result) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!disposed) {
              analysis = result;
              listeners.forEach(Runnable::run);
            }
          });
    }
  }

  public void dispose() {
    disposed = true;
    analyser.cancel();
  }
}
