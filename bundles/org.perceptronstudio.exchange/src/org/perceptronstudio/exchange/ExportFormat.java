package org.perceptronstudio.exchange;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.perceptronstudio.engine.Choices;
import org.perceptronstudio.engine.SettingException;
import org.perceptronstudio.exchange.internal.ExportedNetwork;
import org.perceptronstudio.exchange.internal.JavaExport;
import org.perceptronstudio.exchange.internal.JavaText;
import org.perceptronstudio.exchange.internal.OnnxExport;
import org.perceptronstudio.model.files.AtomicFiles;
import org.perceptronstudio.model.files.Documents;
import org.perceptronstudio.runs.LoadedModel;

/**
 * The forms that a model can be exported in. Each takes raw values and answers in the user's units.
 */
public enum ExportFormat {
  ONNX("onnx", "ONNX", "A graph for ONNX Runtime and other engines, in 32-bit numbers."),
  JAVA("java", "Java class", "One source file that needs no library, for Java 8 and later.");

  private final String id;
  private final String title;
  private final String help;

  ExportFormat(String id, String title, String help) {
    this.id = id;
    this.title = title;
    this.help = help;
  }

  public static ExportFormat of(String id) {
    return Choices.find("format", id, List.of(values()), ExportFormat::id);
  }

  /** The name on the command line, which is also the usual file extension. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public String help() {
    return help;
  }

  /** A file name for the export of a model with this name. */
  public String suggestFileName(String modelName) {
    return (this == JAVA ? JavaText.className(modelName) : modelName) + "." + id;
  }

  /**
   * @throws SettingException if this format cannot use these names
   */
  public void checkNames(String fileName, String javaPackage) {
    if (Documents.isDocument(Path.of(fileName))) {
      throw new SettingException(
          "An export must not be named like a design or a model: " + fileName);
    }
    if (this == JAVA) {
      JavaText.checkNames(fileName, javaPackage);
    }
  }

  /** Refuses a place that cannot be written, or that holds another kind of file. */
  public void checkDestination(Path file) throws IOException {
    AtomicFiles.checkWritable(file);
    if (Files.exists(file) && Files.size(file) > 0 && !file.toString().endsWith("." + id)) {
      throw new IOException(file + " exists and is no ." + id + " file, so it is not replaced.");
    }
  }

  /**
   * The content of the exported file.
   *
   * @param javaPackage for a Java class; may be empty
   */
  public byte[] export(LoadedModel model, String fileName, String javaPackage) {
    checkNames(fileName, javaPackage);
    ExportedNetwork network = new ExportedNetwork(model);
    return switch (this) {
      case ONNX -> new OnnxExport(network).bytes();
      case JAVA ->
          new JavaExport(network, fileName.replace(".java", ""), javaPackage)
              .source()
              .getBytes(StandardCharsets.UTF_8);
    };
  }
}
