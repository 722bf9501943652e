package org.perceptronstudio.workspace;

import org.osgi.framework.FrameworkUtil;
import org.osgi.util.tracker.ServiceTracker;
import org.perceptronstudio.runs.TrainingService;

/** Finds the engine among the OSGi services. */
public final class Services {
  private static final ServiceTracker<TrainingService, TrainingService> TRAINING =
      new ServiceTracker<>(
          FrameworkUtil.getBundle(Services.class).getBundleContext(), TrainingService.class, null);

  static {
    TRAINING.open();
  }

  private Services() {}

  public static TrainingService training() {
    TrainingService service = TRAINING.getService();
    if (service == null) {
      throw new IllegalStateException("The training service is not running");
    }
    return service;
  }
}
