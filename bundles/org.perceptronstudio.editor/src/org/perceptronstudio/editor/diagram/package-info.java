/** The Network page: GEF's edit parts, policies and palette. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.editor.diagram;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
