package org.shaderules.spirv.edit;

import java.util.function.Function;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Value;

/** What a builder gives: how to make an instruction, once a verb says where. */
record Recipe(Function<Site, Instruction> steps) implements Value {}
