package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.perceptronstudio.data.Fixtures.assertRefused;
import static org.perceptronstudio.data.Fixtures.read;
import static org.perceptronstudio.data.Fixtures.show;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  static final String ARFF =
      """
      % comment
      @relation r
      @attribute 'a b' numeric
      @attribute k {NA, -, 'it\\'s'}
      @attribute d date "dd/MM/yyyy"
      @data
      1, 'it\\'s', 01/02/2024
      ?,-,?
      {2 03/04/2024}
      """;
  static final String FANN = "2 2 1\n0 1\n1\n1 1\n0\n";
  static final String SNNS =
      "SNNS pattern definition file V3.2\n\nNo. of patterns : 2\nNo. of input units : 2\nNo. of output units : 1\n# Input 1:\n0 1\n1\n1 1 0\n";
  static final String PROBEN =
      "bool_in=0\nreal_in=2\nbool_out=1\nreal_out=0\ntraining_examples=1\nvalidation_examples=0\ntest_examples=1\n0 1 1\n1 1 0\n";

  @Test
  void arffKeepsDeclaredLabels(@TempDir Path folder) throws IOException {
    assertEquals("a b:N=1||0 k:C=it's|-|NA d:D=2024-02-01||2024-04-03", show(read(folder, ARFF)));
    assertRefused(() -> read(folder, ARFF + "1,other,?\n"), "row 10", "other");
  }

  @ParameterizedTest
  @ValueSource(strings = {FANN, SNNS, PROBEN})
  void patternsMustMatchTheirHeader(String text, @TempDir Path folder) throws IOException {
    Table table = read(folder, text);
    assertEquals("x1:N=0|1 x2:N=1|1 y:N=1|0", show(table));
    assertEquals(List.of("y"), table.declaredTargets());
    assertEquals(text.equals(PROBEN) ? List.of(1, 0, 1) : List.of(), table.declaredSplit());
    assertRefused(() -> read(folder, text + "1 1\n1\n"), "goes on after the 2 patterns");
    assertRefused(() -> read(folder, text.substring(0, text.length() - 2)), "ends after 1 of");
  }

  @Test
  void workbooksGiveTheSheetWithATable(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("book.xlsx"), workbook());
    assertEquals("x:N=1.234 day:D=2024-01-01", show(read(file)));
    assertRefused(
        () -> Table.read(List.of(file), Fixtures.options("sheet=nope")),
        "--sheet",
        "\"Cover\", \"Data\"");
  }

  static byte[] workbook() throws IOException {
    String text = "<c r='%s' t='inlineStr'><is><t>%s</t></is></c>";
    String sheet = "<worksheet><sheetData>%s</sheetData></worksheet>";
    String part =
        "<Override PartName='/xl/%s.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";
    List<String> parts =
        List.of(
            "[Content_Types].xml",
            "<Types>"
                + part.formatted("workbook", "sheet.main")
                + part.formatted("styles", "styles")
                + "</Types>",
            "xl/workbook.xml",
            "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets><sheet name='Cover' sheetId='1' r:id='a'/><sheet name='Data' sheetId='2' r:id='b'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='a' Target='a.xml'/><Relationship Id='b' Target='b.xml'/></Relationships>",
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
            "xl/a.xml",
            sheet.formatted("<row r='1'>" + text.formatted("A1", "Read me") + "</row>"),
            "xl/b.xml",
            sheet.formatted(
                "<row r='2'>"
                    + text.formatted("B2", "x")
                    + text.formatted("C2", "day")
                    + "</row><row r='3'><c r='B3'><v>1.234</v></c><c r='C3' s='1'><v>45292</v></c></row>"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < parts.size(); i += 2) {
        ZipEntry entry = new ZipEntry(parts.get(i));
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(parts.get(i + 1).getBytes(StandardCharsets.UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
