package org.perceptronstudio.model.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.perceptronstudio.model.ColumnRole;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Document;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.Weights;
import org.perceptronstudio.model.rules.Designs;

class DocumentsTest {
  private static final String AWKWARD = " a\"<&>'\t\n\r ]]> é 日本 \uD83D\uDE00 ";

  @TempDir Path folder;

  private static Design design() {
    Design design = Designs.empty();
    Designs.layOut(design, List.of(2, 3, 1), true);
    design.getNetwork().getLayers().get(1).setName(AWKWARD);
    design.getData().getMissing().addAll(List.of(AWKWARD, "", "-200"));
    design.getRuns().get(0).getSettings().put("rate", "0.1");
    design.getRuns().get(0).setGoal(0.1 + 0.2);
    Designs.use(design.getData(), AWKWARD).setRole(ColumnRole.TARGET);
    Weights weights = ModelFactory.eINSTANCE.createWeights();
    weights.setValues(new double[] {-0.0, Double.MIN_VALUE, Math.PI, -Double.MAX_VALUE, 0, 1e-300});
    weights.setRemoved(BitSet.valueOf(new long[] {0b10000}));
    weights.setFrozen(BitSet.valueOf(new long[] {0b100111}));
    design.getNetwork().getConnections().get(0).setWeights(weights);
    return design;
  }

  private static String text() throws IOException {
    return new String(Documents.toBytes(design()), StandardCharsets.UTF_8);
  }

  private static Document read(String text) throws DocumentException {
    return Documents.read(
        new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "net.mlp");
  }

  @Test
  void savesAndLoadsExactly() throws IOException {
    Path file = folder.resolve("a b.mlp");
    Documents.save(design(), file);
    Design loaded = Documents.loadDesign(file);
    assertArrayEquals(Files.readAllBytes(file), Documents.toBytes(loaded));
    assertEquals(AWKWARD, loaded.getNetwork().getLayers().get(1).getName());
    assertEquals(List.of(AWKWARD, "", "-200"), loaded.getData().getMissing());
    assertEquals(0.1 + 0.2, loaded.getRuns().get(0).getGoal());
    Weights expected = design().getNetwork().getConnections().get(0).getWeights();
    Weights actual = loaded.getNetwork().getConnections().get(0).getWeights();
    assertArrayEquals(expected.getValues(), actual.getValues());
    assertEquals(expected.getFrozen(), actual.getFrozen());
    assertEquals(expected.getRemoved(), actual.getRemoved());
    assertArrayEquals(new String[] {"a b.mlp"}, folder.toFile().list());
  }

  @Test
  void packingIsExactForAnyBits() {
    Random random = new Random(1);
    for (int length = 0; length < 50; length++) {
      long[] bits = random.longs(length).toArray();
      double[] values = Arrays.stream(bits).mapToDouble(Double::longBitsToDouble).toArray();
      assertArrayEquals(values, Packing.toDoubles(Packing.fromDoubles(values)));
      assertEquals(
          BitSet.valueOf(bits), Packing.toIndices(Packing.fromIndices(BitSet.valueOf(bits))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "formatVersion=\"1\"|formatVersion=\"2\" novelty=\"x\"|newer Perceptron Studio",
        "formatVersion=\"1\"|''|no known format version",
        "size=\"3\"|size=\"three\"|has a bad 'size'",
        "size=\"3\"|size=\"4\"|do not fit",
        "size=\"3\"|size=\"0\"|has no units",
        "size=\"3\"|size=\"3\" colour=\"red\"|unknown content",
        "kind=\"hidden\"|kind=\"secret\"|has a bad 'kind'",
        "values=\"|values=\"AAAA|has a bad 'values'",
        "source=\"hidden1\"|source=\"hidden9\"|names a layer that is not there",
        "source=\"hidden1\"|source=\"other.mlp#hidden1\"|points outside the file",
        "removed=\"4\"|removed=\"0-2000000000\"|has a bad 'removed'",
        "urn:perceptron-studio:model|other.ecore|unknown content",
        "<mlp:Design|<!DOCTYPE x [<!ENTITY e \"text\">]><mlp:Design|DTD",
        "</mlp:Design>|''|not well-formed"
      })
  void aDamagedOrNewerFileIsRefusedAndNeverOverwritten(String from, String to, String message)
      throws IOException {
    Path file = Files.writeString(folder.resolve("net.mlp"), text().replace(from, to));
    String refusal = assertThrows(DocumentException.class, () -> Documents.load(file)).getMessage();
    assertTrue(refusal.contains("net.mlp") && refusal.contains(message), refusal);
    assertThrows(DocumentException.class, () -> Documents.save(design(), file));
    assertEquals(text().replace(from, to), Files.readString(file));
  }

  @Test
  void aFileAsWindowsSavesItLoadsTheSame() throws IOException {
    assertArrayEquals(
        Documents.toBytes(design()),
        Documents.toBytes(read("\uFEFF" + text().replace("\n", "\r\n"))));
  }

  @Test
  void anyMutationGivesADocumentThatSavesOrAMessage() throws IOException {
    Random random = new Random(2);
    String text = text();
    int refused = 0;
    for (int trial = 0; trial < 500; trial++) {
      int at = random.nextInt(text.length());
      String mutated =
          text.substring(0, at)
              + text.substring(Math.min(text.length(), at + 1 + random.nextInt(20)));
      Document document;
      try {
        document = read(mutated);
      } catch (DocumentException e) {
        refused++;
        continue;
      }
      assertTrue(Documents.toBytes(document).length > 0);
    }
    assertTrue(refused > 400);
  }
}
