package org.shaderules.spirv.edit;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Words;

/** Turns a body into a {@link Template}. This is what is common to a callee and to the function that gets the pastes. */
abstract class TemplateCompiler {
    final Edits edits;
    final SpirvModule module;
    final OpFunction function;
    final int[] words;
    final Template template;
    final Fragment code;
    final DebugTrail debug;

    private final IntObjectHashMap<Template> pasted;
    /** For each block that a paste splits, by the reference to its label: the label of its last part. */
    private final IntIntHashMap lastParts = new IntIntHashMap(0);

    private final IntArrayList phiParents = new IntArrayList(0);
    private int blockLabel;
    private boolean makesImages;

    /** The reference to the label of the block, or the part of one, being written. */
    int label;

    /** {@code pasted} has the template for each pasted call, by the call's id. */
    TemplateCompiler(Edits edits, OpFunction function, IntObjectHashMap<Template> pasted) {
        this.edits = edits;
        this.module = edits.module;
        this.function = function;
        this.pasted = pasted;
        words = function.body().words();
        template = new Template(function.body());
        code = template.code;
        debug = new DebugTrail(this);
    }

    /** What stands for an id of the body in the template. */
    abstract int reference(int id);

    /** Copies the instruction at {@code at} as it is, but for its ids, and gives the place of the copy. */
    abstract int copy(int at);

    int newSlot() {
        return ~template.slots++;
    }

    void beginBlock(int at) {
        blockLabel = reference(words[at + 1]);
        label = blockLabel;
        debug.beginBlock();
    }

    /** Whether nothing is to be done about the opcode but to copy it. */
    static boolean isPlain(int opcode) {
        return switch (opcode) {
            case Op.Label, Op.ExtInst, Op.FunctionEnd, Op.FunctionCall, Op.Phi, Op.Line, Op.NoLine -> false;
            case Op.SampledImage, Op.Image -> false;
            default -> true;
        };
    }

    /** Takes an instruction that callee and root treat alike. */
    void take(int at, int opcode) {
        switch (opcode) {
            case Op.FunctionCall -> call(at);
            case Op.Phi -> phi(at);
            case Op.Line, Op.NoLine -> {
                debug.line(at);
                copy(at);
            }
            case Op.SampledImage, Op.Image -> {
                makesImages = true;
                copy(at);
            }
            default -> copy(at);
        }
    }

    /** Copies an OpPhi but leaves its parents as holes, since a block further down may yet be split. */
    abstract int copyPhi(int at);

    private void phi(int at) {
        int copy = copyPhi(at);
        for (int position = OpPhi.parentPosition(0); position < Words.count(words[at]); position += 2) {
            phiParents.add(copy + position);
        }
    }

    private void call(int at) {
        Template callee = pasted.get(words[at + 2]);
        if (callee == null) {
            copyLandmark(at);
            return;
        }
        int[] arguments = new int[callee.parameters];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = reference(words[at + OpFunctionCall.FIRST_ARGUMENT + index]);
        }
        int id = words[at + 2];
        boolean hasResult = callee.resultSlot != Template.NO_SLOT;
        boolean copiesResult =
                hasResult && !callee.resultIsCopy && module.annotations().decorated(id);
        int result = !hasResult ? 0 : copiesResult ? newSlot() : define(id);
        int entry = label;
        if (callee.exitSlot != Template.NO_SLOT) {
            label = newSlot();
            lastParts.put(blockLabel, label);
        }
        template.steps.add(debug.paste(at, callee, arguments, result, entry, label));
        template.include(callee);
        debug.resumeAfter(callee);
        if (copiesResult) {
            code.instruction(Op.CopyObject, words[at + 1], define(id), result);
        }
    }

    void copyLandmark(int at) {
        copy(at);
    }

    /** As {@link #reference}, where the id is a result. */
    int define(int id) {
        return reference(id);
    }

    Template finish() {
        for (int index = 0; index < phiParents.size(); index++) {
            int parent = code.referenceAt(phiParents.get(index));
            code.fill(phiParents.get(index), lastParts.getIfAbsent(parent, parent));
        }
        template.separatesImages |= makesImages && ImageUses.mayLeaveTheirBlock(function.body(), pasted::containsKey);
        template.countOwnWords();
        return template;
    }
}
