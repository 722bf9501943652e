/** The command line. It runs on a plain class path, and picocli fills the fields. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.cli;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
