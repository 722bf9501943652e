/** Forms, colours and icons for the editor, the views and the wizards. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.editor.widgets;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
