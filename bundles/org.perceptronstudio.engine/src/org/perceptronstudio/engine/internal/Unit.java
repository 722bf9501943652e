package org.perceptronstudio.engine.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.Topology;

/**
 * One unit's view of the vector of free weights. Its signals are a constant 1 for the bias, then
 * what feeds the unit, link by link.
 */
public final class Unit {
  private static final int FIXED = -1;

  /** For each signal, where its weight lies among the free ones. */
  private final int[] slots;

  private final double[] fixedWeights;

  private Unit(int signals) {
    slots = new int[signals];
    fixedWeights = new double[signals];
  }

  public static Unit[] ofLayer(Network network, int layer) {
    Topology topology = network.topology();
    int[] free = network.freeIndices();
    double[] all = network.weights();
    Unit[] units = new Unit[topology.size(layer)];
    for (int j = 0; j < units.length; j++) {
      Unit unit = new Unit(1 + topology.fanIn(layer));
      for (int signal = 0; signal < unit.slots.length; signal++) {
        int index = topology.biasOffset(layer) + signal * units.length + j;
        unit.slots[signal] = Math.max(FIXED, Arrays.binarySearch(free, index));
        unit.fixedWeights[signal] = all[index];
      }
      units[j] = unit;
    }
    return units;
  }

  /** All hidden and output units, layer by layer. */
  public static List<Unit> all(Network network) {
    return IntStream.rangeClosed(1, network.topology().outputLayer())
        .mapToObj(layer -> ofLayer(network, layer))
        .flatMap(Arrays::stream)
        .toList();
  }

  /** For each free weight, one over the number of weights in use that end in its unit. */
  public static double[] fanInShares(Network network) {
    double[] shares = new double[network.freeIndices().length];
    for (Unit unit : all(network)) {
      long inUse =
          IntStream.range(0, unit.signals())
              .filter(i -> unit.isFree(i) || unit.fixedWeights[i] != 0)
              .count();
      for (int slot : unit.freeSlots()) {
        shares[slot] = 1.0 / inUse;
      }
    }
    return shares;
  }

  public int signals() {
    return slots.length;
  }

  public boolean isFree(int signal) {
    return slots[signal] != FIXED;
  }

  /** Where its free weights lie among all free weights. */
  public int[] freeSlots() {
    return Arrays.stream(slots).filter(slot -> slot != FIXED).toArray();
  }

  public double weight(double[] weights, int signal) {
    return isFree(signal) ? weights[slots[signal]] : fixedWeights[signal];
  }

  /** Does nothing to a fixed weight. */
  public void set(double[] weights, int signal, double value) {
    if (isFree(signal)) {
      weights[slots[signal]] = value;
    }
  }

  public double net(double[] weights, double[] signals) {
    double sum = 0;
    for (int i = 0; i < slots.length; i++) {
      sum += weight(weights, i) * signals[i];
    }
    return sum;
  }

  /** Adds {@code factor} times its signal to each free weight. */
  public void add(double[] weights, double factor, double[] signals) {
    for (int i = 0; i < slots.length; i++) {
      set(weights, i, weight(weights, i) + factor * signals[i]);
    }
  }

  /** Changes the net input for these signals by {@code change}, moving the weights least. */
  public void shift(double[] weights, double change, double[] signals) {
    double power = 0;
    for (int i = 0; i < slots.length; i++) {
      power += isFree(i) ? signals[i] * signals[i] : 0;
    }
    if (power > 0) {
      add(weights, change / power, signals);
    }
  }

  /** Scales the free weights to length 1, unless they are all zero. */
  public void normalise(double[] weights) {
    double length = length(weights, 0);
    for (int i = 0; length > 0 && i < slots.length; i++) {
      set(weights, i, weight(weights, i) / length);
    }
  }

  /** The length of the free weights from signal {@code first} on. */
  public double length(double[] weights, int first) {
    double squares = 0;
    for (int i = first; i < slots.length; i++) {
      squares += isFree(i) ? weights[slots[i]] * weights[slots[i]] : 0;
    }
    return Math.sqrt(squares);
  }

  public void copy(double[] from, double[] to) {
    for (int i = 0; i < slots.length; i++) {
      set(to, i, weight(from, i));
    }
  }
}
