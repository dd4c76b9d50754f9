/** What a shader may cost: inputs past each limit, inputs that are merely long, and the heap that they need. */
@NullMarked
package org.shaderules.limits;

import org.jspecify.annotations.NullMarked;
