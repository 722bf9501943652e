package org.perceptronstudio.ui.wizards;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IWorkbench;
import org.perceptronstudio.editor.widgets.Form;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.rules.Designs;

/** New > Empty Network. */
public final class EmptyDesignWizard extends DesignWizard {
  public EmptyDesignWizard() {
    super("New Empty Network");
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    designPath = NewFile.suggest(NewFile.folderOf(selection), "network");
    addPage(
        new FormPage("Empty Network", "Start with a blank diagram, and choose the data later.") {
          @Override
          void build(Form form) {
            addDesignField(form);
          }

          @Override
          Optional<String> problem() {
            return NewFile.designProblem(designPath);
          }
        });
  }

  @Override
  Design createDesign(IFile file) {
    return Designs.empty();
  }
}
