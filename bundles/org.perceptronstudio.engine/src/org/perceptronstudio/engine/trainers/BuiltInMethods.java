package org.perceptronstudio.engine.trainers;

import java.util.List;
import org.perceptronstudio.engine.trainers.gradient.Adam;
import org.perceptronstudio.engine.trainers.gradient.Backprop;
import org.perceptronstudio.engine.trainers.local.Rprop;
import org.perceptronstudio.engine.trainers.newton.LevenbergMarquardt;
import org.perceptronstudio.engine.training.TrainingMethod;

/** The methods that come with the engine. */
public final class BuiltInMethods {
  public static final List<TrainingMethod> ALL =
      List.of(new Backprop(), new Rprop(), new Adam(), new LevenbergMarquardt());

  private BuiltInMethods() {}
}
