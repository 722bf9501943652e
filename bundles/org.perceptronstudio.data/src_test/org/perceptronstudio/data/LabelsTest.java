package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
  @ParameterizedTest
  @CsvSource({
    "' Male ',male",
    "1.0,1",
    "+007,7",
    "1e3,1000",
    "-0.0,0",
    ".50,0.5",
    "1d,1d",
    "NaN,nan",
    "1e999,1e999",
    "TITLE,title"
  })
  void keysIgnoreCasePaddingAndTheSpellingOfNumbers(String label, String key) {
    assertEquals(key, Labels.key(label));
  }

  @ParameterizedTest
  @CsvSource({"3,3", "0.25,0.25", "1e-7,0.0000001", "1e20,100000000000000000000"})
  void numbersAreSpelledPlainly(double number, String label) {
    assertEquals(label, Labels.of(number));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"=1+2,'=1+2", "@x,'@x", "-1+2,'-1+2", "+,'+", "-1,-1", "+2.5,+2.5", "a=b,a=b"})
  void formulasStayText(String label, String safe) {
    assertEquals(safe, Labels.spreadsheetSafe(label));
  }
}
