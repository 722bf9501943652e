/** Views of runs and of trained models. */
@NonNullByDefault(DefaultLocation.RETURN_TYPE)
package org.perceptronstudio.ui.views;

import org.eclipse.jdt.annotation.DefaultLocation;
import org.eclipse.jdt.annotation.NonNullByDefault;
