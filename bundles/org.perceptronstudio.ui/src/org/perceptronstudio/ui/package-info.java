/** The perspective, and what happens when the IDE starts. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.ui;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
