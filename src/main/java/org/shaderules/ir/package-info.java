/** What the two dialects share, and all that the engine knows of them. It uses no other package. */
@NullMarked
package org.shaderules.ir;

import org.jspecify.annotations.NullMarked;
