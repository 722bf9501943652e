package org.perceptronstudio.data.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.perceptronstudio.data.DataException;

class FormulaTest {
  @Test
  void spiralsAreLangAndWitbrocks() throws DataException {
    List<List<String>> rows = Formula.SPIRALS.generate(194, 0, 1).rows();
    assertEquals(List.of(List.of("0", "6.5", "A"), List.of("0", "-6.5", "B")), rows.subList(0, 2));
    assertEquals(List.of("6", "0", "A"), rows.get(16));
    assertEquals(List.of("0", "-0.5", "B"), rows.getLast());
  }

  @Test
  void parityOfTwoBitsIsXor() throws IOException {
    assertEquals("x1,x2,y\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n", Formula.PARITY.generate(7, 0, 1).toCsv());
    assertEquals(Formula.PARITY.generate(4, 0, 1), SampleTable.truthTable("0110"));
    assertThrows(DataException.class, () -> SampleTable.truthTable("011"));
  }

  @Test
  void theCurvesNoiseHasTheDeviationAskedFor() throws DataException {
    double variance =
        Formula.CURVE.generate(5000, 0.2, 1).rows().stream()
            .mapToDouble(
                row ->
                    Double.parseDouble(row.get(1))
                        - Math.sin(2 * Math.PI * Double.parseDouble(row.get(0))))
            .map(error -> error * error)
            .average()
            .orElseThrow();
    assertEquals(0.04, variance, 0.003);
  }
}
