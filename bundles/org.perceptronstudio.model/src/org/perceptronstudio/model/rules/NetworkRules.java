package org.perceptronstudio.model.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.perceptronstudio.model.Connection;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.Network;

/** The structural rules of a network: one input, one output, no cycle, and no layer left aside. */
public final class NetworkRules {
  /** Something that keeps a network from being trained, and the element to blame. */
  public record Problem(EObject element, String message) {}

  private NetworkRules() {}

  public static Optional<Layer> find(Network network, LayerKind kind) {
    return network.getLayers().stream().filter(layer -> layer.getKind() == kind).findFirst();
  }

  public static List<Connection> incoming(Network network, Layer layer) {
    return network.getConnections().stream().filter(c -> c.getTarget() == layer).toList();
  }

  public static List<Connection> outgoing(Network network, Layer layer) {
    return network.getConnections().stream().filter(c -> c.getSource() == layer).toList();
  }

  public static boolean canAdd(Network network, LayerKind kind) {
    return kind == LayerKind.HIDDEN || find(network, kind).isEmpty();
  }

  /** Whether a new connection would keep the rules. */
  public static boolean canConnect(Network network, Layer source, Layer target) {
    return source.getKind() != LayerKind.OUTPUT
        && target.getKind() != LayerKind.INPUT
        && outgoing(network, source).stream().noneMatch(c -> c.getTarget() == target)
        && !reach(network, target, Connection::getSource, Connection::getTarget).contains(source);
  }

  /** The layers that a shortcut passes by: those on other paths between its ends. */
  public static Set<Layer> skipped(Network network, Connection connection) {
    Set<Layer> between =
        reach(network, connection.getSource(), Connection::getSource, Connection::getTarget);
    between.retainAll(
        reach(network, connection.getTarget(), Connection::getTarget, Connection::getSource));
    between.removeAll(List.of(connection.getSource(), connection.getTarget()));
    return between;
  }

  /** The weights and biases that the drawing stands for, removed ones included. */
  public static long weightCount(Network network) {
    return network.getLayers().stream()
            .filter(layer -> layer.getKind() != LayerKind.INPUT)
            .mapToLong(Layer::getSize)
            .sum()
        + network.getConnections().stream()
            .mapToLong(c -> (long) c.getSource().getSize() * c.getTarget().getSize())
            .sum();
  }

  /** Empty if the network can be trained. */
  public static List<Problem> problems(Network network) {
    List<Problem> problems = new ArrayList<>();
    for (LayerKind kind : List.of(LayerKind.INPUT, LayerKind.OUTPUT)) {
      if (network.getLayers().stream().filter(layer -> layer.getKind() == kind).count() != 1) {
        problems.add(new Problem(network, "The network needs exactly one " + kind + " layer."));
      }
    }
    if (!problems.isEmpty()) {
      return problems;
    }
    Layer input = find(network, LayerKind.INPUT).orElseThrow();
    Layer output = find(network, LayerKind.OUTPUT).orElseThrow();
    Set<Layer> fed = reach(network, input, Connection::getSource, Connection::getTarget);
    Set<Layer> used = reach(network, output, Connection::getTarget, Connection::getSource);
    for (Layer layer : network.getLayers()) {
      if (!fed.contains(layer)) {
        problems.add(
            new Problem(
                layer, "No connection leads from the inputs to '" + layer.getName() + "'."));
      } else if (!used.contains(layer)) {
        problems.add(
            new Problem(
                layer, "No connection leads from '" + layer.getName() + "' to the outputs."));
      }
    }
    if (forwardOrder(network).size() < network.getLayers().size()) {
      problems.add(new Problem(network, "The connections form a cycle."));
    }
    return problems;
  }

  /** The layers, each after all that feed it. Those in or behind a cycle are left out. */
  public static List<Layer> forwardOrder(Network network) {
    Map<Layer, Integer> unmet = new HashMap<>();
    network.getConnections().forEach(c -> unmet.merge(c.getTarget(), 1, Integer::sum));
    List<Layer> order = new ArrayList<>(network.getLayers());
    order.removeIf(unmet::containsKey);
    for (int i = 0; i < order.size(); i++) {
      for (Connection connection : outgoing(network, order.get(i))) {
        if (unmet.merge(connection.getTarget(), -1, Integer::sum) == 0) {
          order.add(connection.getTarget());
        }
      }
    }
    return order;
  }

  private static Set<Layer> reach(
      Network network,
      Layer start,
      Function<Connection, Layer> from,
      Function<Connection, Layer> to) {
    Set<Layer> reached = new HashSet<>(Set.of(start));
    for (int known = 0; known < reached.size(); ) {
      known = reached.size();
      for (Connection connection : network.getConnections()) {
        if (reached.contains(from.apply(connection))) {
          reached.add(to.apply(connection));
        }
      }
    }
    return reached;
  }
}
