package org.perceptronstudio.data.encoding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Functional-link inputs (Pao, 1989): the products of the scaled numeric inputs up to a degree.
 * They follow all other inputs, lowest degree first.
 */
public final class Polynomial {
  public static final int MAX_DEGREE = 10;
  public static final int MAX_TERMS = 10_000;

  /**
   * One product, made of an earlier value and one more number.
   *
   * @param earlier an index into the numeric inputs followed by the products
   * @param number an index into the numeric inputs
   */
  public record Term(int earlier, int number) {}

  private final int degree;
  private final List<Term> terms = new ArrayList<>();

  /** The input unit and the name of each numeric input, then of each product. */
  private final int[] units;

  private final List<String> names = new ArrayList<>();

  /**
   * @throws IllegalArgumentException if there would be too many products
   */
  public Polynomial(List<InputCode> inputs, int degree) {
    if (degree < 1 || degree > MAX_DEGREE) {
      throw new IllegalArgumentException(
          "The polynomial degree must be from 1 to " + MAX_DEGREE + ".");
    }
    this.degree = degree;
    IntStream.Builder positions = IntStream.builder();
    int unit = 0;
    for (InputCode input : inputs) {
      if (!input.isCategorical()) {
        positions.add(unit);
        names.add(input.name());
      }
      unit += input.units();
    }
    addProducts(names.size());
    units =
        IntStream.concat(positions.build(), IntStream.range(unit, unit + terms.size())).toArray();
  }

  private void addProducts(int numbers) {
    int from = 0;
    for (int power = 2; power <= degree; power++) {
      int to = names.size();
      for (int earlier = from; earlier < to; earlier++) {
        // Factors come in ascending order, so that no product is made twice.
        for (int number = earlier < numbers ? earlier : terms.get(earlier - numbers).number();
            number < numbers;
            number++) {
          if (terms.size() == MAX_TERMS) {
            throw new IllegalArgumentException(
                "Degree "
                    + degree
                    + " on "
                    + numbers
                    + " numeric inputs makes more than "
                    + MAX_TERMS
                    + " products.");
          }
          terms.add(new Term(earlier, number));
          names.add(names.get(earlier) + " × " + names.get(number));
        }
      }
      from = to;
    }
  }

  public int degree() {
    return degree;
  }

  public List<Term> terms() {
    return Collections.unmodifiableList(terms);
  }

  List<String> termNames() {
    return names.subList(names.size() - terms.size(), names.size());
  }

  /** Fills in the products of a row whose other inputs are there. */
  void expand(double[] inputs, int start) {
    int first = units.length - terms.size();
    for (int i = 0; i < terms.size(); i++) {
      Term term = terms.get(i);
      inputs[start + units[first + i]] =
          inputs[start + units[term.earlier()]] * inputs[start + units[term.number()]];
    }
  }
}
