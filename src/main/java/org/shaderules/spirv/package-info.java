/** The SPIR-V IR: views on words, made only for what rules and verbs name. It uses {@code spirv.grammar} and {@code ir}. */
@NullMarked
package org.shaderules.spirv;

import org.jspecify.annotations.NullMarked;
