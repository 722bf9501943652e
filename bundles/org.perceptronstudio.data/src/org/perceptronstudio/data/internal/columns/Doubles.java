package org.perceptronstudio.data.internal.columns;

import java.util.Arrays;
import java.util.Objects;

/** A list of doubles in small blocks, so that growing neither copies nor doubles the memory. */
public final class Doubles {
  private static final int SHIFT = 12;
  private static final int BLOCK = 1 << SHIFT;
  private static final int FIRST_SIZE = 8;

  private double[] last = new double[FIRST_SIZE];
  private double[][] blocks = {last};
  private int size;
  private int capacity = FIRST_SIZE;

  public double get(int index) {
    return blocks[Objects.checkIndex(index, size) >>> SHIFT][index & (BLOCK - 1)];
  }

  public int countNaN() {
    int count = 0;
    for (int index = 0; index < size; index++) {
      count += Double.isNaN(blocks[index >>> SHIFT][index & (BLOCK - 1)]) ? 1 : 0;
    }
    return count;
  }

  int size() {
    return size;
  }

  void set(int index, double value) {
    blocks[index >>> SHIFT][index & (BLOCK - 1)] = value;
  }

  void add(double value) {
    if (size == capacity) {
      grow();
    }
    last[size++ & (BLOCK - 1)] = value;
  }

  private void grow() {
    // The first block starts small, for tables of many columns and few rows.
    last = size < BLOCK ? Arrays.copyOf(last, 2 * size) : new double[BLOCK];
    int block = size >>> SHIFT;
    if (block == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * block);
    }
    blocks[block] = last;
    capacity = (block << SHIFT) + last.length;
  }
}
