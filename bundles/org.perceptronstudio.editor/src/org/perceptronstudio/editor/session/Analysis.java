package org.perceptronstudio.editor.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.perceptronstudio.model.LayerKind;
import org.perceptronstudio.runs.ColumnSummary;
import org.perceptronstudio.runs.LoadedData;
import org.perceptronstudio.runs.PreparedData;

/**
 * What is known of a design's data and runs. Each part is there only if those before it are.
 *
 * @param problem why a part is missing; empty if none is
 * @param refusals why runs cannot start, by name
 */
public record Analysis(
    Optional<LoadedData> data,
    List<ColumnSummary> columns,
    Optional<PreparedData> prepared,
    String problem,
    Map<String, String> refusals) {

  static Analysis without(String reason) {
    return new Analysis(Optional.empty(), List.of(), Optional.empty(), reason, Map.of());
  }

  /** The names of a layer's units, if the data gives them. */
  public List<String> unitNames(LayerKind kind) {
    return prepared
        .filter(data -> kind != LayerKind.HIDDEN)
        .map(
            data ->
                kind == LayerKind.INPUT
                    ? data.encoding().inputNames()
                    : data.encoding().outputNames())
        .orElse(List.of());
  }
}
