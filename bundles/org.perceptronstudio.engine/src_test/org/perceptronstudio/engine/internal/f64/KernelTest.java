package org.perceptronstudio.engine.internal.f64;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KernelTest {
  @Test
  void theTwoKernelsAreDifferentOnes() {
    assertTrue(Kernel.choose(true).name().startsWith("vector-"));
    assertEquals("plain", Kernel.choose(false).name());
  }

  @ParameterizedTest
  @CsvSource({"true,false", "true,true", "false,false", "false,true"})
  void multipliesAsEjmlDoes(boolean vectors, boolean transposed) {
    Kernel wide = Kernel.choose(vectors);
    var narrow = org.perceptronstudio.engine.internal.f32.Kernel.choose(vectors);
    Random random = new Random(1);
    for (int rows : new int[] {1, 2, 3, 4, 5, 7, 13, 65}) {
      for (int depth : new int[] {1, 3, 17, 127, 129, 300}) {
        for (int width : new int[] {1, 9, 17, 35, 70}) {
          int columns = narrow.padded(width);
          DMatrixRMaj a = RandomMatrices_DDRM.rectangle(rows, depth, -1, 1, random);
          DMatrixRMaj b = RandomMatrices_DDRM.rectangle(depth, columns, -1, 1, random);
          DMatrixRMaj c = RandomMatrices_DDRM.rectangle(rows, columns, -1, 1, random);
          double[] left = transposed ? CommonOps_DDRM.transpose(a, null).data : a.data;
          int row = transposed ? 1 : depth;
          int step = transposed ? rows : 1;
          double[] doubles = c.data.clone();
          float[] floats = floats(c.data);
          wide.multiply(
              left, 0, row, step, b.data, 0, columns, doubles, 0, columns, rows, columns, depth);
          narrow.multiply(
              floats(left),
              0,
              row,
              step,
              floats(b.data),
              0,
              columns,
              floats,
              0,
              columns,
              rows,
              columns,
              depth);
          CommonOps_DDRM.multAdd(a, b, c);
          assertArrayEquals(c.data, doubles, 1e-15 * (depth + 1));
          assertArrayEquals(floats(c.data), floats, 1e-6f * (depth + 1));
        }
      }
    }
  }

  private static float[] floats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  @Test
  void expIsAccurateOverItsWholeRange() {
    double[] x = new Random(2).doubles(4096, -700, 700).toArray();
    double[] doubles = x.clone();
    Kernel.choose(true).exp(doubles, x.length);
    float[] small = floats(Arrays.stream(x).map(value -> value / 8.2).toArray());
    float[] floats = small.clone();
    org.perceptronstudio.engine.internal.f32.Kernel.choose(true).exp(floats, x.length);
    for (int i = 0; i < x.length; i++) {
      assertEquals(1, doubles[i] / StrictMath.exp(x[i]), 1e-15);
      assertEquals(1, floats[i] / StrictMath.exp(small[i]), 3e-7);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void tanhSaturatesAndPassesNanOn(boolean vectors) {
    double[] x =
        Arrays.copyOf(new double[] {1e300, -1e300, Double.NEGATIVE_INFINITY, Double.NaN}, 16);
    Kernel.choose(vectors).sigmoid(x, x.length, 1, -2, 2);
    assertArrayEquals(new double[] {1, -1, -1, Double.NaN, 0}, Arrays.copyOf(x, 5));
  }

  @Test
  void aJvmWithoutTheVectorApiGetsPlainLoops() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Process bare =
        new ProcessBuilder(
                java.toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Names.class.getName())
            .redirectErrorStream(true)
            .start();
    assertEquals("plain plain", bare.inputReader().lines().toList().getLast());
  }

  /** Prints the kernel that each precision gets when it asks for vectors. */
  static final class Names {
    private Names() {}

    public static void main(String[] args) {
      System.out.println(
          Kernel.choose(true).name()
              + " "
              + org.perceptronstudio.engine.internal.f32.Kernel.choose(true).name());
    }
  }
}
