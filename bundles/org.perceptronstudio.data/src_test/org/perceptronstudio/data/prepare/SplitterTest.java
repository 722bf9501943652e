package org.perceptronstudio.data.prepare;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.perceptronstudio.data.Column;
import org.perceptronstudio.data.DataException;
import org.perceptronstudio.data.ReadOptions;
import org.perceptronstudio.data.Table;
import org.perceptronstudio.data.prepare.SplitRule.Order;

class SplitterTest {
  @TempDir Path folder;

  /** Columns x, group and class; the classes have these sizes. */
  private Selection selection(Map<String, Role> roles, int... classSizes) throws IOException {
    StringBuilder csv = new StringBuilder("x,group,class\n");
    Random random = new Random(1);
    for (int label = 0; label < classSizes.length; label++) {
      for (int i = 0; i < classSizes[label]; i++) {
        csv.append(random.nextDouble() + ",g" + random.nextInt(20) + ",c" + label + "\n");
      }
    }
    Table table =
        Table.read(List.of(Files.writeString(folder.resolve("t.csv"), csv)), ReadOptions.DETECT);
    Map<String, Role> all = new HashMap<>(roles);
    all.put("class", Role.TARGET);
    return new Selection(table, new Recipe(all, Map.of(), List.of(), 0, false), 0);
  }

  private static Split split(Selection selection, String shares, Order order, long seed)
      throws DataException {
    return Splitter.split(selection, new SplitRule(shares, order, seed, Fold.NONE));
  }

  private static long count(Selection selection, int[] rows, int label) {
    return Arrays.stream(rows)
        .filter(row -> selection.targets().get(0).value(row) == label)
        .count();
  }

  private static int[] all(Split split) {
    return Stream.of(split.train(), split.validation(), split.test())
        .flatMapToInt(Arrays::stream)
        .sorted()
        .toArray();
  }

  @Test
  void anySeedGivesAStratifiedPartitionThatTrainsOnEveryClass() throws IOException {
    Selection selection = selection(Map.of(), 120, 59, 20, 1);
    Set<String> distinct = new HashSet<>();
    for (int seed = 0; seed < 50; seed++) {
      Split split = split(selection, "", Order.AUTO, seed);
      assertArrayEquals(selection.rows(), all(split));
      assertEquals(
          List.of(140, 30, 30),
          List.of(split.train().length, split.validation().length, split.test().length));
      assertEquals(18, count(selection, split.test(), 0), 1.5);
      assertEquals(3, count(selection, split.validation(), 2), 1.5);
      assertEquals(1, count(selection, split.train(), 3));
      assertArrayEquals(split.test(), split(selection, "", Order.AUTO, seed).test());
      distinct.add(Arrays.toString(split.test()));
    }
    assertEquals(50, distinct.size());
  }

  @Test
  void anOrderedSplitKeepsTheFilesOrder() throws IOException {
    Split split = split(selection(Map.of(), 5, 5), "60/20/20", Order.ORDERED, 1);
    assertArrayEquals(new int[] {6, 7}, split.validation());
    assertArrayEquals(new int[] {8, 9}, split.test());
  }

  @Test
  void underThirtyRowsAllTrain() throws IOException {
    assertEquals(29, split(selection(Map.of(), 15, 14), "", Order.AUTO, 1).train().length);
  }

  @Test
  void noGroupIsInTwoParts() throws IOException {
    Selection selection = selection(Map.of("group", Role.GROUP), 200, 200);
    Column group = selection.group().orElseThrow();
    for (int seed = 0; seed < 20; seed++) {
      for (Fold fold : List.of(Fold.NONE, new Fold(1, 4))) {
        Split split = Splitter.split(selection, new SplitRule("", Order.AUTO, seed, fold));
        long apart =
            Stream.of(split.train(), split.validation(), split.test())
                .mapToLong(part -> Arrays.stream(part).mapToDouble(group::value).distinct().count())
                .sum();
        assertEquals(Arrays.stream(all(split)).mapToDouble(group::value).distinct().count(), apart);
        assertEquals(fold.count() == 0 ? 60 : 85, split.test().length, 35);
      }
    }
  }

  @Test
  void foldsCoverAllButTheTestRowsOnce() throws IOException {
    Selection selection = selection(Map.of(), 60, 40);
    Split plain = split(selection, "", Order.AUTO, 3);
    IntStream.Builder heldOut = IntStream.builder();
    for (int index = 0; index < 5; index++) {
      Split fold = Splitter.split(selection, new SplitRule("", Order.AUTO, 3, new Fold(index, 5)));
      assertEquals(17, fold.test().length);
      assertEquals(85, all(fold).length);
      Arrays.stream(fold.test()).forEach(heldOut);
    }
    assertArrayEquals(
        all(new Split(plain.train(), plain.validation(), new int[0], List.of())),
        heldOut.build().sorted().toArray());
    assertEquals(85, Splitter.folds("all", selection, plain));
  }

  @ParameterizedTest
  @ValueSource(strings = {"70/30", "0/50/50", "70/70/70", "a/b/c", "-10/55/55"})
  void refusesSharesThatMakeNoSense(String shares) throws IOException {
    Selection selection = selection(Map.of(), 5, 5);
    assertTrue(
        assertThrows(DataException.class, () -> split(selection, shares, Order.AUTO, 1))
            .getMessage()
            .contains(shares));
  }
}
