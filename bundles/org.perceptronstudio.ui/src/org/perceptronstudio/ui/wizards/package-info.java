/** Wizards that make designs and export models. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.ui.wizards;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
