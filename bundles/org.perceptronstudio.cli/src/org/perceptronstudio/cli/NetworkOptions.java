package org.perceptronstudio.cli;

import java.util.ArrayList;
import java.util.List;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Network;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.model.rules.NetworkRules;
import picocli.CommandLine.Option;

/** The options of {@code train} that shape the network. */
final class NetworkOptions {
  @Option(names = "--hidden", paramLabel = "8,4|none", description = "The hidden layers' sizes.")
  String hidden;

  @Option(names = "--shortcuts", description = "Connect each layer to all later ones.")
  boolean shortcuts;

  @Option(names = "--activation", paramLabel = "ID", description = "The hidden units' activation.")
  String activation;

  @Option(
      names = "--output-activation",
      paramLabel = "ID",
      description = "The output units' activation.")
  String outputActivation;

  @Option(
      names = "--gain",
      paramLabel = "G",
      description = "The hidden units compute f(G * net input); default 1.")
  Double gain;

  boolean isGiven() {
    return hidden != null
        || shortcuts
        || activation != null
        || outputActivation != null
        || gain != null;
  }

  void applyTo(Design design) {
    List<Layer> before = NetworkRules.forwardOrder(design.getNetwork());
    if (hidden != null) {
      Designs.layOut(design, sizes(before), shortcuts);
      before
          .reversed()
          .forEach(
              old ->
                  Designs.setActivation(design.getNetwork(), old.getKind(), old.getActivation()));
    } else if (shortcuts) {
      addShortcuts(design.getNetwork(), before);
    }
    Network network = design.getNetwork();
    Given.apply(
        activation, id -> Designs.setActivation(network, LayerKind.HIDDEN, Activation.of(id).id()));
    Given.apply(outputActivation, id -> Designs.setActivation(network, LayerKind.OUTPUT, id));
    network.getLayers().stream()
        .filter(layer -> layer.getKind() == LayerKind.HIDDEN)
        .forEach(layer -> Given.apply(gain, layer::setGain));
  }

  /** Keeps the drawn layers as they are, which laying them out anew would not. */
  private static void addShortcuts(Network network, List<Layer> layers) {
    for (int target = 1; target < layers.size(); target++) {
      for (Layer source : layers.subList(0, target)) {
        if (NetworkRules.canConnect(network, source, layers.get(target))) {
          network.getConnections().add(Designs.newConnection(source, layers.get(target)));
        }
      }
    }
  }

  private List<Integer> sizes(List<Layer> before) {
    List<Integer> drawn =
        before.size() < 2 ? List.of(1, 1) : before.stream().map(Layer::getSize).toList();

    List<Integer> sizes = new ArrayList<>(List.of(drawn.getFirst()));
    for (String size : hidden.equals("none") ? new String[0] : hidden.split(",", -1)) {
      if (!size.strip().matches("[1-9]\\d{0,8}")) {
        throw new SettingException(
            "--hidden takes layer sizes such as 8,4, or none; not '" + hidden + "'.");
      }
      sizes.add(Integer.valueOf(size.strip()));
    }
    sizes.add(drawn.getLast());
    return sizes;
  }
}
