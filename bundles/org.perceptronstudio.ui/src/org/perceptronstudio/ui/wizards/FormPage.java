package org.perceptronstudio.ui.wizards;

import java.util.Optional;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.widgets.Composite;
import org.perceptronstudio.editor.widgets.Form;

/** A wizard page that is one form. It prompts before it complains, and is complete once valid. */
abstract class FormPage extends WizardPage {
  FormPage(String title, String prompt) {
    super(title);
    setTitle(title);
    setDescription(prompt);
  }

  /** Adds the fields. */
  abstract void build(Form form);

  /** What keeps the wizard from finishing. */
  abstract Optional<String> problem();

  private Form form;

  @Override
  public final void createControl(Composite parent) {
    form = Form.immediate(parent, this::update);
    build(form);
    form.refresh();
    setControl(form.control());
    setPageComplete(problem().isEmpty());
  }

  /** Shows the current values and checks them. */
  final void update() {
    form.refresh();
    Optional<String> problem = problem();
    setErrorMessage(problem.orElse(null));
    setPageComplete(problem.isEmpty());
  }
}
