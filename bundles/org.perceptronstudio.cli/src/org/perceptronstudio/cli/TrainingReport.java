package org.perceptronstudio.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.perceptronstudio.model.PartScore;
import org.perceptronstudio.model.TrainedModel;
import org.perceptronstudio.runs.Results;

/** Prints each run as it ends, for people or as JSON, and for people the means of several. */
final class TrainingReport {
  private final PrintWriter out;
  private final boolean json;
  private final Map<String, List<PartScore>> scores = new LinkedHashMap<>();
  private int runs;

  TrainingReport(PrintWriter out, boolean json) {
    this.out = out;
    this.json = json;
  }

  void add(TrainedModel model) {
    if (json) {
      out.println(Json.run(model));
      return;
    }
    runs++;
    Results.summary(model).forEach(out::println);
    for (PartScore score : model.getResult().getScores()) {
      scores.computeIfAbsent(score.getPart(), part -> new ArrayList<>()).add(EcoreUtil.copy(score));
    }
  }

  void finish() {
    if (runs < 2) {
      return;
    }
    out.println("Mean of " + runs + " runs:");
    for (List<PartScore> part : scores.values()) {
      PartScore mean = EcoreUtil.copy(part.get(0));
      mean.setMse(part.stream().collect(Collectors.averagingDouble(PartScore::getMse)));
      if (mean.getAccuracy() != null) {
        mean.setAccuracy(part.stream().collect(Collectors.averagingDouble(PartScore::getAccuracy)));
      }
      out.println("  " + Results.line(mean));
    }
  }
}
