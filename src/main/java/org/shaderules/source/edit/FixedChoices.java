package org.shaderules.source.edit;

import org.shaderules.source.ArrayType;
import org.shaderules.source.Variable;

/**
 * What {@code formulaFits} and {@code spliceBody} choose for rules that do not look at a {@link CallResult} themselves. No
 * built-in set uses these: theirs are in {@code rules/inline/source/results.drl}.
 */
final class FixedChoices {
    private static final int DEEPEST = 60;

    private FixedChoices() {}

    static boolean needsNoVariable(CallResult it) {
        return (it.sameType() || it.callee().returnType().scalar() != null)
                && !it.qualified()
                && ((it.alone() && it.pasted()) || it.depth() < DEEPEST)
                && (it.stored() || standsAmongOperands(it));
    }

    private static boolean standsAmongOperands(CallResult it) {
        return !it.disturbed()
                && (it.constant()
                        ? !it.checkedIfPasted() && (it.samePrecision() || !it.losesPrecisionIfPasted())
                        : it.samePrecision());
    }

    static void place(CallResult it, Results results) {
        if (it.unused()) {
            if (it.value().pure() && !it.namesResource()) {
                results.drop(it);
            }
        } else if (needsNoVariable(it)) {
            Variable heir = it.heir();
            if (heir != null && !(heir.type() instanceof ArrayType) && it.heirIsAlike() && !it.heirWouldCapture()) {
                results.handToHeir(it);
            } else {
                results.unbind(it);
            }
        }
    }
}
