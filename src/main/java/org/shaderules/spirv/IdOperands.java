package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.OperandContext;
import org.shaderules.spirv.grammar.OperandDecoder;

/** Finds the id operands of a module's instructions, telling the grammar what the words alone do not. */
final class IdOperands implements OperandContext {
    private final SpirvModule module;
    private final OperandDecoder decoder = new OperandDecoder(this);
    private int[] positions = new int[64];
    private boolean wideSelectors;

    IdOperands(SpirvModule module) {
        this.module = module;
    }

    int find(int[] words, int at, @Nullable OpFunction function) {
        if (Words.count(words[at]) > positions.length) {
            positions = new int[Words.count(words[at])];
        }
        if (wideSelectors && Words.opcode(words[at]) == Op.Switch) {
            // Finding the selector may survey other bodies, which uses the decoder: do that first.
            module.definition(words[at + 1], function);
        }
        return decoder.idOperands(words, at, positions);
    }

    boolean lacksOperands(int[] words, int at) {
        return decoder.decode(words, at) == OperandDecoder.Outcome.TRUNCATED;
    }

    int[] positions() {
        return positions;
    }

    /** Until the module declares a 64-bit integer, no selector needs looking up. */
    void expectWideSelectors() {
        wideSelectors = true;
    }

    @Override
    public int selectorWords(int selectorId) {
        Instruction selector = wideSelectors ? module.knownDefinition(selectorId) : null;
        return selector != null && selector.type() instanceof OpTypeInt type && type.width() > Integer.SIZE ? 2 : 1;
    }

    @Override
    public @Nullable InstructionSet importedSet(int importId) {
        return module.knownDefinition(importId) instanceof OpExtInstImport imported ? imported.instructions() : null;
    }
}
