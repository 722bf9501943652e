package org.perceptronstudio.cli;

import java.util.ArrayList;
import java.util.List;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.model.DataSource;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.runs.LoadedData;
import picocli.CommandLine.Option;

/** The settings that settle how a data file is read. All are worked out unless given. */
final class ReadingOptions {
  @Option(
      names = "--missing",
      paramLabel = "TEXT",
      description = "One more spelling of a missing value, such as -200.")
  List<String> missing = new ArrayList<>();

  @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of an xlsx file.")
  String sheet;

  @Option(names = "--separator", paramLabel = "CHAR", description = "A character, tab or space.")
  String separator;

  @Option(names = "--decimal", paramLabel = "point|comma", description = "The decimal mark.")
  String decimal;

  @Option(
      names = "--header",
      paramLabel = "yes|no",
      description = "Whether the columns have names.")
  String header;

  @Option(names = "--date-order", paramLabel = "dmy|mdy", description = "How to read 01/02/2024.")
  String dateOrder;

  @Option(names = "--encoding", paramLabel = "CHARSET", description = "Such as windows-1250.")
  String encoding;

  void applyTo(DataSource source) {
    source.getMissing().addAll(missing);
    Given.apply(sheet, source::setSheet);
    Given.apply(separator, source::setSeparator);
    Given.apply(decimal, source::setDecimal);
    Given.apply(header, source::setHeader);
    Given.apply(dateOrder, source::setDateOrder);
    Given.apply(encoding, source::setEncoding);
  }

  ReadOptions toReadOptions() {
    DataSource source = ModelFactory.eINSTANCE.createDataSource();
    applyTo(source);
    return LoadedData.readOptions(source);
  }
}
