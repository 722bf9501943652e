/** Ways to launch a run. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.ui.launch;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
