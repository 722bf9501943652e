package org.perceptronstudio.runs.internal;

import java.util.List;
import org.perceptronstudio.data.ColumnType;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.data.encoding.InputCode;
import org.perceptronstudio.data.encoding.Polynomial;
import org.perceptronstudio.data.encoding.Series;
import org.perceptronstudio.data.encoding.TargetCode;
import org.perceptronstudio.data.prepare.Selection;
import org.perceptronstudio.model.Coding;
import org.perceptronstudio.model.ColumnCoding;
import org.perceptronstudio.model.ColumnKind;
import org.perceptronstudio.model.InputCoding;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.TargetCoding;

/** Stores an encoding in a model, and reads it back. */
public final class CodingMapping {
  private static final ModelFactory FACTORY = ModelFactory.eINSTANCE;

  private CodingMapping() {}

  public static Coding write(Encoding encoding) {
    Coding coding = FACTORY.createCoding();
    coding.setDegree(encoding.polynomial().degree());
    coding.setExclusive(encoding.exclusive());
    coding.setSeriesColumn(encoding.series().groupColumn());
    coding.setTimeColumn(encoding.series().timeColumn());
    coding.setTimeKind(ColumnKind.valueOf(encoding.series().timeType().name()));
    coding.setTimeStep(encoding.series().timeStep());
    coding.getFileColumns().addAll(encoding.fileColumns());
    coding.getMissing().addAll(encoding.missing());
    for (InputCode code : encoding.inputs()) {
      InputCoding input = FACTORY.createInputCoding();
      fill(input, code.column(), code.centre(), code.scale(), code.labels());
      input.setKind(ColumnKind.valueOf(code.type().name()));
      input.setLag(code.lag());
      input.setFill(code.fill());
      input.setIndicator(code.indicator());
      input.setLowest(code.lowest());
      input.setHighest(code.highest());
      coding.getInputs().add(input);
    }
    for (TargetCode code : encoding.targets()) {
      TargetCoding target = FACTORY.createTargetCoding();
      fill(target, code.column(), code.centre(), code.scale(), code.labels());
      target.setUnits(code.units());
      coding.getTargets().add(target);
    }
    return coding;
  }

  private static void fill(
      ColumnCoding coding, String column, double centre, double scale, List<String> labels) {
    coding.setColumn(column);
    coding.setCentre(centre);
    coding.setScale(scale);
    coding.getLabels().addAll(labels);
  }

  /**
   * @throws IllegalArgumentException if the coding contradicts itself
   */
  public static Encoding read(Coding coding) {
    List<TargetCode> targets = coding.getTargets().stream().map(CodingMapping::read).toList();
    require(!coding.isExclusive() || targets.stream().allMatch(TargetCode::isFlag), "the targets");
    List<InputCode> inputs = coding.getInputs().stream().map(CodingMapping::read).toList();
    return new Encoding(
        inputs,
        new Polynomial(inputs, coding.getDegree()),
        targets,
        coding.isExclusive(),
        new Series(
            coding.getSeriesColumn(),
            coding.getTimeColumn(),
            type(coding.getTimeKind()),
            coding.getTimeStep()),
        List.copyOf(coding.getFileColumns()),
        List.copyOf(coding.getMissing()));
  }

  private static InputCode read(InputCoding input) {
    boolean categorical = input.getKind() == ColumnKind.CATEGORICAL;
    require(
        input.getLag() >= 0
            && input.getLag() <= Selection.MAX_LAGS
            && Double.isFinite(input.getFill())
            && categorical != input.getLabels().isEmpty(),
        input.getColumn());
    return new InputCode(
        input.getColumn(),
        type(input.getKind()),
        input.getLag(),
        input.getCentre(),
        input.getScale(),
        List.copyOf(input.getLabels()),
        input.getFill(),
        input.isIndicator(),
        input.getLowest(),
        input.getHighest());
  }

  private static TargetCode read(TargetCoding target) {
    TargetCode code =
        new TargetCode(
            target.getColumn(),
            List.copyOf(target.getLabels()),
            target.getUnits(),
            target.getCentre(),
            target.getScale());
    require(code.isFlag() || code.units() == code.answers(), code.column());
    return code;
  }

  private static ColumnType type(ColumnKind kind) {
    require(kind != ColumnKind.AUTO, "a column");
    return ColumnType.valueOf(kind.name());
  }

  private static void require(boolean condition, String what) {
    if (!condition) {
      throw new IllegalArgumentException("The coding of " + what + " contradicts itself.");
    }
  }
}
