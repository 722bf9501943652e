package org.perceptronstudio.editor.widgets;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jface.fieldassist.ControlDecoration;
import org.eclipse.jface.fieldassist.FieldDecorationRegistry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/** Keeps a text field and its value in step, and marks text that the value's owner refuses. */
final class TextBinding {
  private final Text text;
  private final Supplier<String> getter;
  private final Consumer<String> setter;
  private final ControlDecoration refusal;

  /** The value when it was last shown or set, and the text that stood for it. */
  private String value = "";

  private String accepted = "";
  private boolean committing;

  TextBinding(Text text, Supplier<String> getter, Consumer<String> setter) {
    this.text = text;
    this.getter = getter;
    this.setter = setter;
    refusal = new ControlDecoration(text, SWT.LEFT | SWT.CENTER);
    refusal.setImage(
        FieldDecorationRegistry.getDefault()
            .getFieldDecoration(FieldDecorationRegistry.DEC_ERROR)
            .getImage());
    refusal.hide();
  }

  void refresh() {
    if (!committing && !getter.get().equals(value)) {
      value = getter.get();
      accepted = value;
      committing = true;
      text.setText(value);
      committing = false;
      refusal.hide();
    }
  }

  void commit() {
    if (text.isDisposed() || committing) {
      return;
    }
    refusal.hide();
    String typed = text.getText();
    if (typed.equals(accepted)) {
      return;
    }
    committing = true;
    try {
      setter.accept(typed.strip());
      accepted = typed;
      value = getter.get();
    } catch (IllegalArgumentException e) {
      refusal.setDescriptionText(e.getMessage());
      refusal.show();
      refusal.showHoverText(e.getMessage());
    } finally {
      committing = false;
    }
  }
}
