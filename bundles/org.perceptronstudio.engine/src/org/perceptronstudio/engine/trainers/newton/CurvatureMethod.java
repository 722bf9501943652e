package org.perceptronstudio.engine.trainers.newton;

import java.util.List;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.trainers.support.Method;
import org.perceptronstudio.engine.training.Parameter;

/** A method without a line search that keeps the Gauss–Newton matrix of all free weights. */
abstract class CurvatureMethod extends Method {
  CurvatureMethod(String id, String title, String help, Takes takes, List<Parameter> parameters) {
    super(id, title, Family.NEWTON, help, takes, parameters);
  }

  @Override
  protected int matrixSize(Network network) {
    return network.freeIndices().length;
  }

  @Override
  public long memory(long weights) {
    return Curvatures.memory(weights);
  }
}
