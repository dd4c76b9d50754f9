/** Rule sets as text: where they are found, their directives, and their rules by stratum. It does not use Drools. */
@NullMarked
package org.shaderules.engine.sets;

import org.jspecify.annotations.NullMarked;
