/** Training as an Eclipse launch, on workspace files. No user interface. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.workspace;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
