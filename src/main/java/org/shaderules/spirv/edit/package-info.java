/** The verbs of SPIR-V rules, and the SSA upkeep behind them. It uses {@code spirv} and {@code spirv.facts}. */
@NullMarked
package org.shaderules.spirv.edit;

import org.jspecify.annotations.NullMarked;
