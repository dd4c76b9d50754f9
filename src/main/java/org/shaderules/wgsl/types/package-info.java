/** WGSL's type rules: its own types, automatic conversions, operators and builtins. It uses only {@code source}. */
@NullMarked
package org.shaderules.wgsl.types;

import org.jspecify.annotations.NullMarked;
