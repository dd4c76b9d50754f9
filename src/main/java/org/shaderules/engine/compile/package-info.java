/** Turns a rule set into classes, for the build and for users' files alike. It uses {@code engine.sets} and Drools. */
@NullMarked
package org.shaderules.engine.compile;

import org.jspecify.annotations.NullMarked;
