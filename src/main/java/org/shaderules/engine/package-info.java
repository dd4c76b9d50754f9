/**
 * Loads, compiles and runs rule sets. It knows a shader only through {@code ir} and {@code facts}, and is the only
 * package that uses Drools.
 */
@NullMarked
package org.shaderules.engine;

import org.jspecify.annotations.NullMarked;
