package org.perceptronstudio.runs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.data.encoding.Fitter;
import org.perceptronstudio.data.encoding.Scaling;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.data.prepare.Fold;
import org.perceptronstudio.data.prepare.Recipe;
import org.perceptronstudio.data.prepare.Role;
import org.perceptronstudio.data.prepare.Selection;
import org.perceptronstudio.data.prepare.Split;
import org.perceptronstudio.data.prepare.SplitRule;
import org.perceptronstudio.data.prepare.Splitter;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.model.ColumnKind;
import org.perceptronstudio.model.ColumnUse;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.model.rules.NetworkRules;
import org.perceptronstudio.runs.internal.AutoChoices;

/**
 * A table with its roles settled, split, and an encoding fitted to the training part.
 *
 * @param output the output layer's activation, which the targets are coded for
 * @param leftOut why each column was left out, by name
 * @param notes what was done on the user's behalf, as sentences
 */
public record PreparedData(
    Selection selection,
    Split split,
    Encoding encoding,
    Activation output,
    Map<String, String> leftOut,
    List<String> notes) {

  /**
   * Prepares a design's data. The network may be unfinished; only its output activation counts.
   *
   * @param seed decides the split, unless the data source fixes that
   */
  public static PreparedData of(Design design, LoadedData data, long seed) throws DataException {
    return of(design, data, seed, Fold.NONE);
  }

  static PreparedData of(Design design, LoadedData data, long seed, Fold fold)
      throws DataException {
    String activation =
        NetworkRules.find(design.getNetwork(), LayerKind.OUTPUT)
            .map(Layer::getActivation)
            .orElse(Designs.AUTO);
    DataSource source = design.getData();
    Selection selection = new Selection(data.table(), recipe(source), data.testFileRows());
    SplitRule rule =
        new SplitRule(
            source.getSplit(),
            SplitRule.Order.valueOf(source.getOrder().name()),
            Objects.requireNonNullElse(source.getSplitSeed(), seed),
            fold);
    Split split = Splitter.split(selection, rule);
    Fitter fitter =
        new Fitter(selection, split.train(), Scaling.valueOf(source.getScaling().name()));
    Encoding plain = fitter.encoding(Fitter.Outputs.ANY, 1, source.getMissing());
    Activation output =
        activation.equals(Designs.AUTO) ? AutoChoices.output(plain) : Activation.of(activation);
    boolean softmax = output == Activation.SOFTMAX;
    if (softmax && !AutoChoices.hasOneClassPerRow(plain)) {
      throw new SettingException(
          "A softmax output needs one target with classes. Use a linear output for numbers, and a logistic one for flags.");
    }
    if (output.isThreshold() && !plain.targets().stream().allMatch(TargetCode::isClass)) {
      throw new SettingException(
          "Threshold outputs can only give classes, and the target is a number. Use a linear output, with a trainer such as lm or mu-lms.");
    }
    Encoding encoding =
        fitter.encoding(
            new Fitter.Outputs(output.lowest(), output.highest(), softmax, source.isBipolar()),
            source.getDegree(),
            source.getMissing());
    List<String> notes =
        Stream.of(
                data.table().notes(),
                selection.notes(),
                overlap(source),
                split.notes(),
                fitter.notes())
            .flatMap(List::stream)
            .toList();
    return new PreparedData(selection, split, encoding, output, fitter.leftOut(), notes);
  }

  private static List<String> overlap(DataSource source) {
    List<String> files = new ArrayList<>(source.getFiles());
    files.add(source.getTestFile());
    return Set.copyOf(files).size() < files.size()
        ? List.of("A file is named twice, so rows that are trained on are tested on too.")
        : List.of();
  }

  private static Recipe recipe(DataSource source) {
    Map<String, Role> roles = new LinkedHashMap<>();
    Map<String, ColumnType> types = new LinkedHashMap<>();
    for (ColumnUse use : source.getColumns()) {
      roles.put(use.getName(), Role.valueOf(use.getRole().name()));
      if (use.getKind() != ColumnKind.AUTO) {
        types.put(use.getName(), ColumnType.valueOf(use.getKind().name()));
      }
    }
    return new Recipe(
        roles,
        types,
        List.copyOf(source.getFilters()),
        source.getLags(),
        source.isAutoassociative());
  }
}
