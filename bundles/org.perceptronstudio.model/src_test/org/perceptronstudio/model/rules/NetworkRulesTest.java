package org.perceptronstudio.model.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Network;

class NetworkRulesTest {
  private static Network network() {
    Design design = Designs.empty();
    Designs.layOut(design, List.of(4, 3, 2, 1), false);
    return design.getNetwork();
  }

  @Test
  void allowsShortcutsButNoCyclesOrTwins() {
    Network network = network();
    List<Layer> layers = network.getLayers();
    Set<String> allowed = new TreeSet<>();
    for (int from = 0; from < 4; from++) {
      for (int to = 0; to < 4; to++) {
        if (NetworkRules.canConnect(network, layers.get(from), layers.get(to))) {
          allowed.add(from + ">" + to);
        }
      }
    }
    assertEquals(Set.of("0>2", "0>3", "1>3"), allowed);
  }

  @Test
  void ordersLayersByTheirConnections() {
    Network network = network();
    List<Layer> forward = List.copyOf(network.getLayers());
    network.getLayers().move(0, 3);
    assertEquals(forward, NetworkRules.forwardOrder(network));
    assertEquals(List.of(), NetworkRules.problems(network));
    assertEquals(15 + 8 + 3, NetworkRules.weightCount(network));
  }

  @Test
  void namesTheLayerThatIsLeftAside() {
    Network network = network();
    Layer stray = Designs.newLayer(network, LayerKind.HIDDEN, 2);
    network.getLayers().add(stray);
    assertEquals(
        List.of(
            new NetworkRules.Problem(stray, "No connection leads from the inputs to 'Hidden 3'.")),
        NetworkRules.problems(network));
  }

  @Test
  void findsACycle() {
    Network network = network();
    network
        .getConnections()
        .add(Designs.newConnection(network.getLayers().get(2), network.getLayers().get(1)));
    assertEquals("The connections form a cycle.", NetworkRules.problems(network).get(0).message());
  }
}
