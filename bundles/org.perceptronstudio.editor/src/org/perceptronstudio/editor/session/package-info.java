/** An open design: its edits, and what is known of its data. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.editor.session;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
