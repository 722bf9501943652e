/** How layers and connections are drawn. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.editor.figures;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
