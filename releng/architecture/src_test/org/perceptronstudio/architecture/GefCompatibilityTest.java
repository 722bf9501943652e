package org.perceptronstudio.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.draw2d.RectangleFigure;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.editparts.ZoomListener;
import org.eclipse.gef.ui.palette.PaletteViewerPreferences;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The build sees GEF 3.2 only, while users' Eclipse has the current GEF Classic. This keeps out
 * what that has removed, or marked for removal.
 */
class GefCompatibilityTest {
  private static final Pattern TYPES =
      Pattern.compile(
          "org\\.eclipse\\.(gef\\.(editparts\\.ZoomListener|ui\\.(console|stackview)\\..*|commands\\.CommandStackListener)"
              + "|draw2d\\.(ScaledGraphics|geometry\\.Ray))");

  /** These have gained abstract methods. */
  private static final Set<String> NOT_TO_IMPLEMENT =
      Set.of(
          "org.eclipse.draw2d.Graphics",
          "org.eclipse.draw2d.IFigure",
          "org.eclipse.gef.EditPartViewer",
          "org.eclipse.gef.ui.palette.PaletteViewerPreferences");

  /** The names of members, by the class that has them. */
  private static final Map<String, String> MEMBERS =
      Map.ofEntries(
          Map.entry("gef.handles.ResizableHandleKit", "<init>"),
          Map.entry("gef.handles.NonResizableHandleKit", "<init>"),
          Map.entry("gef.ui.parts.GraphicalEditor", "commandStackChanged"),
          Map.entry("gef.ui.palette.FlyoutPaletteComposite", "createFlyoutPreferences"),
          Map.entry("gef.tools.CreationTool", "getCreateRequest"),
          Map.entry("draw2d.geometry.Rectangle", "crop|getCropped|precise.*"),
          Map.entry("draw2d.geometry.Point", "precise.*"),
          Map.entry("draw2d.geometry.Dimension", "precise.*"),
          Map.entry("draw2d.Shape", "lineWidth|lineStyle"),
          Map.entry("draw2d.graph.NodeList", "getNode"),
          Map.entry("draw2d.graph.EdgeList", "getEdge"),
          Map.entry(
              "draw2d.graph.Edge", "delta|start|end|isFeedback|offsetSource|offsetTarget|padding"));

  private static List<String> violations(JavaClasses classes) {
    List<String> found = new ArrayList<>();
    for (JavaClass type : classes) {
      type.getDirectDependenciesFromSelf().stream()
          .filter(use -> TYPES.matcher(use.getTargetClass().getName()).matches())
          .forEach(use -> found.add(use.getDescription()));
      Stream.concat(type.getRawInterfaces().stream(), type.getRawSuperclass().stream())
          .filter(parent -> NOT_TO_IMPLEMENT.contains(parent.getName()))
          .forEach(parent -> found.add(type.getName() + " implements " + parent.getName()));
      type.getAccessesFromSelf().stream()
          .filter(GefCompatibilityTest::isDoomed)
          .forEach(access -> found.add(access.getDescription()));
    }
    return found;
  }

  private static boolean isDoomed(JavaAccess<?> access) {
    boolean takesDoomedType =
        access instanceof JavaCodeUnitAccess<?> call
            && call.getTarget().getRawParameterTypes().stream()
                .map(JavaClass::getName)
                .anyMatch(
                    name ->
                        TYPES.matcher(name).matches()
                            || name.matches("org\\.eclipse\\.gef\\.dnd\\.Transfer.*Listener"));
    return takesDoomedType
        || MEMBERS.entrySet().stream()
            .anyMatch(
                member ->
                    access.getName().matches(member.getValue())
                        && access
                            .getTargetOwner()
                            .isAssignableTo("org.eclipse." + member.getKey()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"editor", "ui"})
  void usesNothingThatCurrentGefHasDropped(String bundle) {
    JavaClasses classes = Bundles.classes(bundle);
    assertFalse(classes.isEmpty());
    assertEquals(List.of(), violations(classes));
  }

  /** Breaks each kind of rule once. */
  abstract static class Offender extends RectangleFigure
      implements ZoomListener, PaletteViewerPreferences {
    int width(Rectangle box) {
      return box.crop(null).width + lineWidth;
    }
  }

  @Test
  void findsEachKindOfViolation() {
    String found = violations(new ClassFileImporter().importClasses(Offender.class)).toString();
    for (String name : List.of("ZoomListener", "PaletteViewerPreferences", "crop", "lineWidth")) {
      assertTrue(found.contains(name), found);
    }
  }
}
