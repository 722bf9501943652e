package org.perceptronstudio.engine.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.perceptronstudio.engine.internal.Problem;
import org.perceptronstudio.engine.internal.Vectors;

/** Lloyd's k-means, seeded as Arthur and Vassilvitskii (2007) do. */
final class Clusters {
  private static final int ROUNDS = 20;

  private final double[] points;
  private final int rows;
  private final int width;
  private final BooleanSupplier cancelled;
  private final double[] mean;
  private final double variance;

  Clusters(double[] points, int rows, BooleanSupplier cancelled) {
    this.points = points;
    this.rows = rows;
    this.cancelled = cancelled;
    width = points.length / rows;
    mean = new double[width];
    for (int i = 0; i < points.length; i++) {
      mean[i % width] += points[i] / rows;
    }
    variance = IntStream.range(0, rows).mapToDouble(row -> squaredDistance(row, mean)).sum() / rows;
  }

  double[] mean() {
    return mean.clone();
  }

  /** The mean squared distance from the mean. */
  double variance() {
    return variance;
  }

  /** Fewer than asked for if there are not so many different points. */
  List<double[]> centres(int count, RandomGenerator random) {
    List<double[]> centres = seeds(count, random);
    for (int round = 0; round < ROUNDS; round++) {
      double[][] sums = new double[centres.size()][width];
      int[] members = new int[centres.size()];
      for (int row = 0; row < rows; row++) {
        int nearest = nearest(row, centres);
        members[nearest]++;
        for (int i = 0; i < width; i++) {
          sums[nearest][i] += points[row * width + i];
        }
      }
      for (int j = 0; j < members.length; j++) {
        if (members[j] > 0) {
          Vectors.scale(1.0 / members[j], sums[j], centres.get(j));
        }
      }
    }
    return centres;
  }

  private List<double[]> seeds(int count, RandomGenerator random) {
    List<double[]> seeds = new ArrayList<>();
    double[] distances = new double[rows];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    for (int chosen = random.nextInt(rows); chosen >= 0 && seeds.size() < count; ) {
      Problem.stopIf(cancelled);
      double[] seed = Arrays.copyOfRange(points, chosen * width, (chosen + 1) * width);
      seeds.add(seed);
      chosen = -1;
      double total = 0;
      for (int row = 0; row < rows; row++) {
        distances[row] = Math.min(distances[row], squaredDistance(row, seed));
        total += distances[row];
        chosen = random.nextDouble() * total < distances[row] ? row : chosen;
      }
    }
    return seeds;
  }

  private int nearest(int row, List<double[]> centres) {
    Problem.stopIf(cancelled);
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int j = 0; j < centres.size(); j++) {
      double distance = squaredDistance(row, centres.get(j));
      if (distance < least) {
        least = distance;
        nearest = j;
      }
    }
    return nearest;
  }

  private double squaredDistance(int row, double[] centre) {
    double sum = 0;
    for (int i = 0; i < width; i++) {
      double difference = points[row * width + i] - centre[i];
      sum += difference * difference;
    }
    return sum;
  }
}
