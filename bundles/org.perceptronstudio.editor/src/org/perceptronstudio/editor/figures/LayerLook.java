package org.perceptronstudio.editor.figures;

import java.util.List;
import org.perceptronstudio.model.LayerKind;

/**
 * What a layer's figure shows.
 *
 * @param unitNames one for each unit, or none
 * @param problem empty if there is none
 */
public record LayerLook(
    String name,
    LayerKind kind,
    int size,
    String caption,
    List<String> unitNames,
    String problem) {}
