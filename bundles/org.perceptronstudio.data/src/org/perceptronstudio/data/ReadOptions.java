package org.perceptronstudio.data;

import java.util.List;

/**
 * Settings for reading a file. Empty strings and lists mean "work it out". An invalid value is a
 * {@link DataException} when reading.
 *
 * @param sheet a workbook's sheet, by name or by position from 1
 * @param separator a character, "tab" or "space"
 * @param decimal "point" or "comma"
 * @param header "yes" or "no"
 * @param dateOrder "dmy" or "mdy"
 * @param encoding the name of a character set
 * @param missing more spellings of a missing value; "-200" matches -200.0 too
 */
public record ReadOptions(
    String sheet,
    String separator,
    String decimal,
    String header,
    String dateOrder,
    String encoding,
    List<String> missing) {
  public static final ReadOptions DETECT = new ReadOptions("", "", "", "", "", "", List.of());

  public ReadOptions {
    missing = List.copyOf(missing);
  }
}
