package org.perceptronstudio.runs.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.jdt.annotation.Nullable;
import org.perceptronstudio.data.encoding.Encoding;
import org.perceptronstudio.engine.Activation;
import org.perceptronstudio.engine.Choices;
import org.perceptronstudio.engine.Network;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.engine.Topology;
import org.perceptronstudio.model.Connection;
import org.perceptronstudio.model.Design;
import org.perceptronstudio.model.Layer;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.model.ModelFactory;
import org.perceptronstudio.model.ModelPackage;
import org.perceptronstudio.model.Weights;
import org.perceptronstudio.model.rules.Designs;
import org.perceptronstudio.model.rules.NetworkRules;

/** Pairs a drawn network with the engine's form of it, and carries weights either way. */
public final class NetworkMapping {
  private final List<Layer> layers;
  private final List<Connection> connections;
  private final Topology topology;

  /**
   * @throws SettingException if the drawing is unfinished
   */
  public NetworkMapping(org.perceptronstudio.model.Network drawn) {
    requireFinished(drawn);
    layers = NetworkRules.forwardOrder(drawn);
    connections = List.copyOf(drawn.getConnections());
    topology =
        new Topology(
            layers.stream()
                .map(
                    layer ->
                        new Topology.Layer(
                            layer.getSize(), Activation.of(layer.getActivation()), layer.getGain()))
                .toList(),
            connections.stream()
                .map(
                    c ->
                        new Topology.Link(
                            layers.indexOf(c.getSource()), layers.indexOf(c.getTarget())))
                .toList());
  }

  private NetworkMapping(List<Layer> layers, List<Connection> connections, Topology topology) {
    this.layers = layers;
    this.connections = connections;
    this.topology = topology;
  }

  private static void requireFinished(org.perceptronstudio.model.Network drawn) {
    List<NetworkRules.Problem> problems = NetworkRules.problems(drawn);
    if (!problems.isEmpty()) {
      throw new SettingException(problems.get(0).message());
    }
  }

  /** Makes the input and output layers follow the data; says so if that changed their sizes. */
  public static Optional<String> fitEnds(
      org.perceptronstudio.model.Network drawn, Encoding encoding, Activation activation) {
    requireFinished(drawn);
    Layer input = NetworkRules.find(drawn, LayerKind.INPUT).orElseThrow();
    Layer output = NetworkRules.find(drawn, LayerKind.OUTPUT).orElseThrow();
    output.setActivation(activation.id());
    if (input.getSize() == encoding.inputUnits() && output.getSize() == encoding.outputUnits()) {
      return Optional.empty();
    }
    String sizes =
        "The data has "
            + encoding.inputUnits()
            + " inputs and "
            + encoding.outputUnits()
            + " outputs where the design has "
            + input.getSize()
            + " and "
            + output.getSize();
    if (Designs.hasWeights(drawn)) {
      throw new SettingException(sizes + ", so the design's own weights do not fit.");
    }
    input.setSize(encoding.inputUnits());
    output.setSize(encoding.outputUnits());
    return Optional.of(sizes + "; the layers follow the data.");
  }

  public Topology topology() {
    return topology;
  }

  /** The drawing's weights and masks; zeros where it has none. */
  public Network read() {
    double[] values = new double[topology.weightCount()];
    BitSet removed = new BitSet();
    BitSet frozen = new BitSet();
    forEachBlock(
        (owner, feature, start, length) -> {
          if (owner.eGet(feature) instanceof Weights weights) {
            System.arraycopy(weights.getValues(), 0, values, start, length);
            addShifted(weights.getRemoved(), start, removed);
            addShifted(weights.getFrozen(), start, frozen);
          }
        });
    return new Network(topology, values, removed, frozen);
  }

  private static void addShifted(@Nullable BitSet part, int start, BitSet whole) {
    if (part != null) {
      part.stream().forEach(index -> whole.set(start + index));
    }
  }

  /** Stores a trained network in a design, which is drawn anew if training changed its shape. */
  public static void store(Network trained, Design design) {
    Topology shape = trained.topology();
    NetworkMapping mapping = new NetworkMapping(design.getNetwork());
    if (!shape.toString().equals(mapping.topology.toString())
        || !shape.links().equals(mapping.topology.links())) {
      Designs.layOut(design, shape.layers().stream().map(Topology.Layer::size).toList(), false);
      List<Layer> layers = design.getNetwork().getLayers();
      design.getNetwork().getConnections().clear();
      shape
          .links()
          .forEach(
              link ->
                  design
                      .getNetwork()
                      .getConnections()
                      .add(
                          Designs.newConnection(
                              layers.get(link.source()), layers.get(link.target()))));
      mapping = new NetworkMapping(layers, design.getNetwork().getConnections(), shape);
    }
    mapping.write(trained);
  }

  /** The position of the layer with a name, among the engine's layers. */
  public int indexOf(String name) {
    return layers.indexOf(
        Choices.find("hidden layer", name, layers.subList(1, layers.size() - 1), Layer::getName));
  }

  private void write(Network network) {
    for (int i = 1; i < layers.size(); i++) {
      layers.get(i).setActivation(network.topology().activation(i).id());
      layers.get(i).setGain(network.topology().layers().get(i).gain());
    }
    double[] values = network.weights();
    BitSet removed = network.removed();
    BitSet frozen = network.frozen();
    forEachBlock(
        (owner, feature, start, length) -> {
          Weights weights = ModelFactory.eINSTANCE.createWeights();
          weights.setValues(Arrays.copyOfRange(values, start, start + length));
          weights.setRemoved(part(removed, start, length));
          weights.setFrozen(part(frozen, start, length));
          owner.eSet(feature, weights);
        });
  }

  private static @Nullable BitSet part(BitSet whole, int start, int length) {
    BitSet part = whole.get(start, start + length);
    return part.isEmpty() ? null : part;
  }

  /** Is shown where a block of the drawing lies in the engine's weight vector. */
  private interface BlockVisitor {
    void visit(EObject owner, EReference feature, int start, int length);
  }

  private void forEachBlock(BlockVisitor visitor) {
    for (int i = 1; i < layers.size(); i++) {
      visitor.visit(
          layers.get(i),
          ModelPackage.Literals.LAYER__BIASES,
          topology.biasOffset(i),
          topology.size(i));
    }
    for (int i = 0; i < connections.size(); i++) {
      visitor.visit(
          connections.get(i),
          ModelPackage.Literals.CONNECTION__WEIGHTS,
          topology.linkOffset(i),
          topology.linkLength(i));
    }
  }
}
