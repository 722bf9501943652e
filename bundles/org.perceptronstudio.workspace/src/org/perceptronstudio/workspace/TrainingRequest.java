package org.perceptronstudio.workspace;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;

/**
 * What a launch configuration asks for. All but the design may be empty.
 *
 * @param design the full workspace path of a {@code .mlp} file
 * @param run the run's name; by default the first
 * @param seed overrides the run's own
 * @param output the full workspace path of a model to replace; by default a new file is made
 */
public record TrainingRequest(String design, String run, String seed, String output) {
  public static final String LAUNCH_TYPE = "org.perceptronstudio.train";

  private static final String DESIGN = LAUNCH_TYPE + ".design";
  private static final String RUN = LAUNCH_TYPE + ".run";
  private static final String SEED = LAUNCH_TYPE + ".seed";
  private static final String OUTPUT = LAUNCH_TYPE + ".output";

  public static TrainingRequest of(IFile design, String run) {
    return new TrainingRequest(design.getFullPath().toPortableString(), run, "", "");
  }

  public static TrainingRequest from(ILaunchConfiguration configuration) throws CoreException {
    return new TrainingRequest(
        configuration.getAttribute(DESIGN, ""), configuration.getAttribute(RUN, ""),
        configuration.getAttribute(SEED, ""), configuration.getAttribute(OUTPUT, ""));
  }

  public void storeIn(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(DESIGN, design);
    configuration.setAttribute(RUN, run);
    configuration.setAttribute(SEED, seed);
    configuration.setAttribute(OUTPUT, output);
    configuration.setMappedResources(designFile().stream().toArray(IResource[]::new));
  }

  /** The saved configuration for this design and run; it is made if there is none. */
  public ILaunchConfiguration configuration() throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    ILaunchConfigurationType type = manager.getLaunchConfigurationType(LAUNCH_TYPE);
    for (ILaunchConfiguration existing : manager.getLaunchConfigurations(type)) {
      TrainingRequest other = from(existing);
      if (other.design.equals(design) && other.run.equals(run)) {
        return existing;
      }
    }
    ILaunchConfigurationWorkingCopy created =
        type.newInstance(null, manager.generateLaunchConfigurationName(title()));
    storeIn(created);
    return created.doSave();
  }

  public Optional<IFile> designFile() {
    return WorkspaceFiles.at(design).filter(WorkspaceFiles::isDesign);
  }

  /** The design's name, with the run's if one is named. */
  public String title() {
    return designFile().map(WorkspaceFiles::stem).orElse("network")
        + (run.isEmpty() ? "" : "-" + run);
  }

  /** What keeps this from being launched, as far as can be told without reading a file. */
  public Optional<String> problem() {
    if (designFile().filter(IFile::exists).isEmpty()) {
      return Optional.of("Choose a design: a .mlp file in the workspace.");
    }
    if (!seed.matches("(-?\\d{1,18})?")) {
      return Optional.of("The seed must be a whole number, or empty.");
    }
    if (!output.isEmpty() && WorkspaceFiles.at(output).filter(WorkspaceFiles::isModel).isEmpty()) {
      return Optional.of(
          "The model must be a workspace path such as /project/name.mlpmodel, or empty.");
    }
    return Optional.empty();
  }
}
