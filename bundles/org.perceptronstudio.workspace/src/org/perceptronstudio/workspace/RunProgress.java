package org.perceptronstudio.workspace;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.perceptronstudio.engine.Loss;
import org.perceptronstudio.engine.training.Epoch;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.runs.MethodCatalogue;
import org.perceptronstudio.runs.Results;

/**
 * A run at one moment.
 *
 * @param status what it is doing, or why it failed
 * @param lossTitle what the curve measures
 * @param model there once it has trained
 * @param modelFile where that was saved
 */
public record RunProgress(
    String status,
    String lossTitle,
    List<Epoch> curve,
    Optional<TrainedModel> model,
    Optional<IFile> modelFile,
    boolean failed) {

  /** A run that ended with this model. */
  public static RunProgress of(TrainedModel model, Optional<IFile> file) {
    String loss = MethodCatalogue.title(Loss.of(model.getProvenance().getRun().getLoss()));
    return new RunProgress(
        Results.ending(model),
        loss,
        Results.curve(model),
        Optional.of(model),
        file,
        Results.diverged(model));
  }

  RunProgress withStatus(String text, boolean failure) {
    return new RunProgress(text, lossTitle, curve, model, modelFile, failure);
  }
}
