package org.perceptronstudio.benchmarks;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.perceptronstudio.engine.Compute;
import org.perceptronstudio.engine.SymmetricMatrix;
import org.perceptronstudio.engine.internal.f64.Kernel;

/** The hot loops, on one thread. The larger size is ten times the work of the products. */
@State(Scope.Benchmark)
public class Kernels {
  @Param({"96", "208"})
  public int size;

  @Param({"true", "false"})
  public boolean vectors;

  private Kernel wide;
  private org.perceptronstudio.engine.internal.f32.Kernel narrow;
  private double[] doubles;
  private double[] doubleResult;
  private float[] floats;
  private float[] floatResult;
  private SymmetricMatrix matrix;

  @Setup
  public void fill() {
    wide = Kernel.choose(vectors);
    narrow = org.perceptronstudio.engine.internal.f32.Kernel.choose(vectors);
    doubles = new Random(1).doubles((long) size * size, -1, 1).toArray();
    doubleResult = new double[doubles.length];
    floats = new float[doubles.length];
    floatResult = new float[doubles.length];
    matrix = new SymmetricMatrix(size, new Compute(64, vectors, 1), () -> false);
    for (int i = 0; i < doubles.length; i++) {
      floats[i] = (float) doubles[i];
      matrix.set(i / size, i % size, doubles[i]);
    }
  }

  @Benchmark
  public double[] multiply64() {
    wide.multiply(doubles, 0, size, 1, doubles, 0, size, doubleResult, 0, size, size, size, size);
    return doubleResult;
  }

  @Benchmark
  public float[] multiply32() {
    narrow.multiply(floats, 0, size, 1, floats, 0, size, floatResult, 0, size, size, size, size);
    return floatResult;
  }

  @Benchmark
  public double[] tanh64() {
    System.arraycopy(doubles, 0, doubleResult, 0, doubles.length);
    wide.sigmoid(doubleResult, doubles.length, 1, -2, 2);
    return doubleResult;
  }

  @Benchmark
  public boolean cholesky() {
    return matrix.factorise(size);
  }
}
