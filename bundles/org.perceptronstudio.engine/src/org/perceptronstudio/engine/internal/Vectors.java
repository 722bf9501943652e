package org.perceptronstudio.engine.internal;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Arithmetic on vectors of one length. Sums run in a fixed order. */
public final class Vectors {
  private Vectors() {}

  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  public static double norm(double[] a) {
    return Math.sqrt(dot(a, a));
  }

  public static void copy(double[] from, double[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
  }

  /** to ← factor · from. They may be one array. */
  public static void scale(double factor, double[] from, double[] to) {
    for (int i = 0; i < from.length; i++) {
      to[i] = factor * from[i];
    }
  }

  /** to ← to + factor · addend. */
  public static void add(double factor, double[] addend, double[] to) {
    combine(to, factor, addend, to);
  }

  /** to ← base + factor · addend. Any of them may be one array. */
  public static void combine(double[] base, double factor, double[] addend, double[] to) {
    for (int i = 0; i < base.length; i++) {
      to[i] = base[i] + factor * addend[i];
    }
  }

  /** Overwrites {@code order} with the numbers from 0, in a random order. */
  public static void shuffle(int[] order, RandomGenerator random) {
    for (int i = 0; i < order.length; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
  }

  /** Overwrites a square matrix with {@code diagonal} times the identity. */
  public static void setIdentity(double[] matrix, int size, double diagonal) {
    Arrays.fill(matrix, 0);
    for (int i = 0; i < size; i++) {
      matrix[i * size + i] = diagonal;
    }
  }

  /** to ← matrix · x, for a symmetric matrix. Adding up its rows lets the loop vectorise. */
  public static void multiply(double[] matrix, double[] x, double[] to) {
    Arrays.fill(to, 0);
    for (int i = 0; i < x.length; i++) {
      double factor = x[i];
      for (int j = 0; j < x.length; j++) {
        to[j] += factor * matrix[i * x.length + j];
      }
    }
  }
}
