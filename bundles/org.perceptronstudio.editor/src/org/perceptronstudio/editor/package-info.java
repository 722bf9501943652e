/** The design editor, and what its pages share. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.editor;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
