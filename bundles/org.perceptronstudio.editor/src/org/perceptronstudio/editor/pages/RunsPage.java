package org.perceptronstudio.editor.pages;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.perceptronstudio.editor.session.Session;
import org.perceptronstudio.editor.widgets.FileChooser;
import org.perceptronstudio.editor.widgets.Form;
import org.perceptronstudio.editor.widgets.Typed;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.training.Parameter;
import org.perceptronstudio.engine.training.Settings;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.runs.MethodCatalogue;
import org.perceptronstudio.runs.Runs;
import org.perceptronstudio.workspace.Services;
import org.perceptronstudio.workspace.WorkspaceFiles;

/** The Runs page: a design's named runs, and a form made from what each method says of itself. */
public final class RunsPage {
  private static final int LIST_WIDTH = 150;

  private final Session session;
  private final Composite control;
  private final TableViewer list;
  private final Button remove;
  private final Form general;
  private final Form settings;
  private final List<MethodCatalogue.Entry> trainers =
      MethodCatalogue.trainers(Services.training().methods());

  /** What the forms were built for. */
  private @Nullable Run shown;

  private String shownTrainer = "";

  public RunsPage(Composite parent, Session session) {
    this.session = session;
    control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(4, 0).applyTo(control);
    Composite left = new Composite(control, SWT.NONE);
    GridDataFactory.fillDefaults().applyTo(left);
    GridLayoutFactory.swtDefaults().numColumns(2).equalWidth(true).margins(8, 8).applyTo(left);
    list = new TableViewer(left, SWT.BORDER | SWT.SINGLE);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .grab(true, true)
        .hint(LIST_WIDTH, 0)
        .applyTo(list.getControl());
    list.setContentProvider(ArrayContentProvider.getInstance());
    list.setLabelProvider(LabelProvider.createTextProvider(run -> ((Run) run).getName()));
    list.setInput(session.design().getRuns());
    button(left, "Add", this::addRun);
    remove =
        button(
            left,
            "Remove",
            () -> session.edit("Remove Run", () -> session.design().getRuns().remove(shown)));
    general = form();
    settings = form();
    list.addSelectionChangedListener(event -> showSelected());
    session.onChange(control, this::refresh);
  }

  private static Button button(Composite parent, String title, Runnable action) {
    Button button = new Button(parent, SWT.PUSH);
    button.setText(title);
    button.addListener(SWT.Selection, event -> action.run());
    GridDataFactory.fillDefaults().applyTo(button);
    return button;
  }

  private Form form() {
    Form form = Form.scrolling(control, (title, change) -> session.edit("Change " + title, change));
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(form.control());
    return form;
  }

  public Control control() {
    return control;
  }

  public void commit() {
    general.commit();
    settings.commit();
  }

  public Optional<Run> selected() {
    return Optional.ofNullable((Run) list.getStructuredSelection().getFirstElement());
  }

  private void addRun() {
    Run run = selected().map(EcoreUtil::copy).orElseGet(ModelFactory.eINSTANCE::createRun);
    int number = session.design().getRuns().size() + 1;
    while (isTaken("run-" + number)) {
      number++;
    }
    run.setName("run-" + number);
    session.edit("Add Run", () -> session.design().getRuns().add(run));
    list.setSelection(new StructuredSelection(run));
  }

  private boolean isTaken(String name) {
    return session.design().getRuns().stream().anyMatch(run -> run.getName().equals(name));
  }

  private void refresh() {
    list.refresh();
    List<Run> runs = session.design().getRuns();
    if (selected().isEmpty() && !runs.isEmpty()) {
      list.setSelection(new StructuredSelection(runs.get(0)));
    }
    remove.setEnabled(runs.size() > 1);
    showSelected();
  }

  private void showSelected() {
    Run run = selected().orElse(null);
    if (run != shown) {
      shown = run;
      shownTrainer = "";
      general.clear();
      settings.clear();
      selected().ifPresent(this::buildGeneral);
    }
    if (run != null && !run.getTrainer().equals(shownTrainer)) {
      shownTrainer = run.getTrainer();
      settings.clear();
      trainer(run).ifPresent(entry -> buildSettings(run, entry));
    }
    general.refresh();
    settings.refresh();
  }

  private Optional<MethodCatalogue.Entry> trainer(Run run) {
    return trainers.stream().filter(entry -> entry.id().equals(run.getTrainer())).findFirst();
  }

  private void buildGeneral(Run run) {
    general.heading("Run");
    general.text(
        "Name",
        "Names the run, and the models that it makes",
        run::getName,
        name -> rename(run, name));
    Map<String, String> titles = new LinkedHashMap<>();
    trainers.forEach(entry -> titles.put(entry.id(), entry.id() + ": " + entry.title()));
    general.choice(
        "Trainer",
        "The training method",
        List.copyOf(titles.keySet()),
        titles::get,
        run::getTrainer,
        id -> Runs.changeTrainer(run, id));
    general.note(() -> verdict(run));
    List<String> losses =
        Stream.concat(Stream.of(Designs.AUTO), Arrays.stream(Loss.values()).map(Loss::id)).toList();
    general.choice(
        "Loss",
        "What training minimises; auto is cross-entropy for classes, and else mse",
        losses,
        run::getLoss,
        run::setLoss);
    general.text(
        "Epochs",
        "The most epochs to train for",
        () -> String.valueOf(run.getEpochs()),
        text -> run.setEpochs(Typed.whole(text, 1, Integer.MAX_VALUE)));
    general
        .text(
            "Goal MSE",
            "Stop at this error on the training rows, in the file's units",
            () -> Typed.orEmpty(run.getGoal()),
            text ->
                run.setGoal(
                    text.isEmpty() ? null : Double.valueOf(Typed.number(text, Double.MAX_VALUE))))
        .setMessage("none");
    general
        .text(
            "Goal accuracy",
            "Stop at this accuracy on the training rows, from 0 to 1",
            () -> Typed.orEmpty(run.getGoalAccuracy()),
            text ->
                run.setGoalAccuracy(text.isEmpty() ? null : Double.valueOf(Typed.number(text, 1))))
        .setMessage("none");
    general.text(
        "Seed",
        "Decides the first weights and the split",
        () -> String.valueOf(run.getSeed()),
        text -> run.setSeed(Typed.whole(text)));
    general.choice(
        "Precision",
        "Bits per number; 32 is faster",
        List.of(64, 32),
        run::getPrecision,
        run::setPrecision);
    general
        .text(
            "Folds",
            "Also cross-validate with this many folds; 'all' leaves out one row at a time",
            run::getFolds,
            run::setFolds)
        .setMessage("none");
    general
        .browse(
            "Continue from",
            "A trained model, whose network, weights and scaling replace the design's",
            run::getStartModel,
            run::setStartModel,
            () ->
                FileChooser.chooseRelative(
                    control.getShell(),
                    "Trained Model",
                    false,
                    WorkspaceFiles::isModel,
                    session.file().getParent()))
        .setMessage("new weights");
    general.check(
        "Work out AIC, BIC and MDL",
        "Information criteria, to compare networks by",
        run::isCriteria,
        run::setCriteria);
  }

  /** Why the run cannot start, or else what its trainer does. */
  private String verdict(Run run) {
    String refusal = session.analysis().refusals().get(run.getName());
    return refusal == null
        ? trainer(run).map(MethodCatalogue.Entry::help).orElse("")
        : "⚠ " + refusal;
  }

  private void rename(Run run, String name) {
    if (name.isEmpty() || isTaken(name) && !name.equals(run.getName())) {
      throw new IllegalArgumentException("Each run needs a name of its own.");
    }
    run.setName(name);
  }

  private void buildSettings(Run run, MethodCatalogue.Entry trainer) {
    addGroup(run, new Settings.Group(trainer.title(), trainer.ownParameters()));
    Settings.GROUPS.forEach(group -> addGroup(run, group));
  }

  private void addGroup(Run run, Settings.Group group) {
    if (!group.parameters().isEmpty()) {
      settings.heading(group.title());
    }
    boolean automatic = run.getTrainer().equals(Designs.AUTO);
    for (Parameter parameter : group.parameters()) {
      String key = parameter.key();
      String help =
          parameter.help()
              + "\n"
              + key
              + " is "
              + parameter.range()
              + "; the default is "
              + parameter.defaultValue()
              + ".";
      if (parameter.type() == Parameter.Type.CHOICE) {
        settings.choice(
            parameter.title(),
            help,
            parameter.choices(),
            () -> Objects.toString(run.getSettings().get(key), parameter.defaultValue()),
            value -> run.getSettings().put(key, value));
      } else {
        settings
            .text(
                parameter.title(),
                help,
                () -> Objects.toString(run.getSettings().get(key), ""),
                text -> set(run, parameter, text))
            .setMessage(automatic ? "auto" : parameter.defaultValue());
      }
    }
  }

  private static void set(Run run, Parameter parameter, String text) {
    if (text.isEmpty()) {
      run.getSettings().removeKey(parameter.key());
    } else {
      parameter.check(text);
      run.getSettings().put(parameter.key(), text);
    }
  }
}
