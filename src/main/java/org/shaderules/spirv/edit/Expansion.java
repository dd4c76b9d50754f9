package org.shaderules.spirv.edit;

import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.WordBuffer;

/** Writes out a root template with all that is pasted into it, top down, each word once. */
final class Expansion {
    private final SpirvModule module;
    private final InlinedAtRecords inlinedAt;
    private final WordBuffer code;
    private final WordBuffer variables;
    private final WordBuffer names;
    private final WordBuffer decorations;
    private final IntHashSet derivedPointers = new IntHashSet(0);
    private final IntArrayList rootPlaces;
    private final int[] rootOffsets;
    private int placed;
    private int variablesAt;

    /** One copy of a template, and how far it has got. Calls may nest deeper than the stack allows. */
    private static final class Copy {
        final @Nullable Copy caller;
        final Template template;
        final int[] ids;
        final int inlinedAt;
        int step;
        int at;
        int hole;

        Copy(@Nullable Copy caller, Template template, int[] ids, int inlinedAt) {
            this.caller = caller;
            this.template = template;
            this.ids = ids;
            this.inlinedAt = inlinedAt;
        }
    }

    private final Template root;

    /** {@code rootPlaces} are places in the root's code, ascending, whose {@link #rootOffsets} are wanted. */
    Expansion(Edits edits, Template root, IntArrayList rootPlaces, WordBuffer names, WordBuffer decorations) {
        this.module = edits.module;
        this.root = root;
        this.rootPlaces = rootPlaces;
        this.names = names;
        this.decorations = decorations;
        inlinedAt = new InlinedAtRecords(edits);
        rootOffsets = new int[rootPlaces.size()];
        code = new WordBuffer(Math.toIntExact(root.codeWords + root.variableWords));
        variables = new WordBuffer(Math.toIntExact(root.variableWords));
    }

    int[] rootOffsets() {
        return rootOffsets;
    }

    WordBuffer run() {
        Copy copy = new Copy(null, root, freshIds(root.slots, 0), 0);
        while (copy != null) {
            Template template = copy.template;
            if (copy.step == template.steps.size()) {
                copyUpTo(copy, template.code.size());
                copy = copy.caller;
            } else {
                Step step = template.steps.get(copy.step++);
                copyUpTo(copy, step.at());
                copy = take(step, copy);
            }
        }
        System.arraycopy(variables.array(), 0, code.array(), variablesAt, variables.size());
        return code;
    }

    private int[] freshIds(int slots, int given) {
        int[] ids = new int[slots];
        int shift = module.newIds(slots - given) - given;
        for (int slot = given; slot < slots; slot++) {
            ids[slot] = slot + shift;
        }
        return ids;
    }

    private void copyUpTo(Copy copy, int end) {
        while (copy.caller == null && placed < rootOffsets.length && rootPlaces.get(placed) < end) {
            rootOffsets[placed] = rootPlaces.get(placed) - copy.at + code.size();
            placed++;
        }
        copy.hole = copy.template.code.copyTo(code, copy.ids, copy.at, end, copy.hole);
        copy.at = end;
    }

    /** Gives the copy to go on with. */
    private Copy take(Step step, Copy copy) {
        if (step instanceof Step.Paste paste) {
            return enter(paste, copy);
        } else if (step instanceof Step.Scope scope) {
            writeScope(scope.scope(), copy);
        } else if (step instanceof Step.Declare declare) {
            if (derivedPointers.contains(Fragment.resolve(declare.parameter(), copy.ids))) {
                copy.hole = copy.template.code.copyTo(
                        new WordBuffer(0), copy.ids, copy.at, copy.at + declare.length(), copy.hole);
                copy.at += declare.length();
            }
        } else {
            variablesAt = code.skip((int) root.variableWords);
        }
        return copy;
    }

    private Copy enter(Step.Paste paste, Copy caller) {
        Template callee = paste.callee();
        int[] ids = freshIds(callee.slots, callee.parameters + 1);
        for (int parameter = 0; parameter < callee.parameters; parameter++) {
            ids[parameter] = Fragment.resolve(paste.arguments().get(parameter), caller.ids);
        }
        ids[callee.parameters] = Fragment.resolve(paste.entry(), caller.ids);
        if (callee.resultSlot != Template.NO_SLOT) {
            ids[callee.resultSlot] = Fragment.resolve(paste.result(), caller.ids);
        }
        if (callee.exitSlot != Template.NO_SLOT) {
            ids[callee.exitSlot] = Fragment.resolve(paste.exit(), caller.ids);
        }
        for (int index = 0; index < paste.derived().size(); index++) {
            derivedPointers.add(Fragment.resolve(paste.derived().get(index), caller.ids));
        }
        callee.variables.copyTo(variables, ids);
        callee.names.copyTo(names, ids);
        callee.decorations.copyTo(decorations, ids);
        Step.Site site = paste.site();
        return new Copy(
                caller, callee, ids, site == null ? caller.inlinedAt : inlinedAt.forCall(site, caller.inlinedAt));
    }

    private void writeScope(Step.DebugScope scope, Copy copy) {
        int chain = inlinedAt.join(scope, copy.inlinedAt);
        int[] operands = {scope.type(), module.newIds(1), scope.set(), DebugInfo.SCOPE, scope.scope(), chain};
        code.instruction(Op.ExtInst, Arrays.copyOf(operands, operands.length - (chain == 0 ? 1 : 0)));
    }
}
