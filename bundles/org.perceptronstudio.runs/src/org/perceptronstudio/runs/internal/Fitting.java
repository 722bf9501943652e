package org.perceptronstudio.runs.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.encoding.ClassWeights;
import org.perceptronstudio.data.encoding.EncodedRows;
import org.perceptronstudio.data.encoding.Score;
import org.perceptronstudio.data.encoding.Tally;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Predictor;
import org.perceptronstudio.engine.Samples;
import org.perceptronstudio.model.Run;
import org.perceptronstudio.runs.PreparedData;
import org.perceptronstudio.runs.Results;

/** One pass of a checked run over one split: encodes the rows, trains, and scores. */
public final class Fitting {
  private final PreparedData data;
  private final EncodedRows train;
  private final ClassWeights classWeights;

  public Fitting(PreparedData data, String classWeights) throws DataException {
    this.data = data;
    train = encode(data.split().train());
    this.classWeights = new ClassWeights(classWeights, data.encoding(), train);
  }

  private EncodedRows encode(int[] rows) {
    return EncodedRows.of(data.encoding(), data.selection(), rows);
  }

  public Samples training() {
    return samples(train);
  }

  public Optional<Samples> validation() {
    int[] rows =
        EncodedRows.withKnownClasses(data.encoding(), data.selection(), data.split().validation());
    return rows.length == 0 ? Optional.empty() : Optional.of(samples(encode(rows)));
  }

  private Samples samples(EncodedRows rows) {
    return new Samples(rows.rows(), rows.inputs(), rows.targets(), classWeights.of(rows));
  }

  /** Meeting either of a run's goals ends it. */
  public Optional<Predicate<double[]>> goal(Run run) {
    Double mse = run.getGoal();
    Double accuracy = run.getGoalAccuracy();
    if (mse == null && accuracy == null) {
      return Optional.empty();
    }
    Tally errors = new Tally(data.encoding());
    return Optional.of(
        outputs ->
            mse != null && errors.mse(outputs, train.targets()) <= mse
                || accuracy != null
                    && new Tally(data.encoding())
                            .add(outputs, train.targets())
                            .score()
                            .accuracy()
                            .orElseThrow()
                        >= accuracy);
  }

  /** The score of each part that has rows, by the part's name. */
  public Map<String, Score> scores(Network trained) {
    Predictor predictor = new Predictor(trained);
    Map<String, Score> scores = new LinkedHashMap<>();
    BiConsumer<String, EncodedRows> add =
        (part, rows) -> {
          if (rows.rows() > 0) {
            scores.put(
                part,
                new Tally(data.encoding())
                    .add(predictor.predict(rows.inputs()), rows.targets())
                    .score());
          }
        };
    add.accept(Results.TRAIN, train);
    add.accept(Results.VALIDATION, encode(data.split().validation()));
    add.accept(Results.TEST, encode(data.split().test()));
    return scores;
  }
}
