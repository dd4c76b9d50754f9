package org.shaderules.spirv.edit;

import java.util.function.IntPredicate;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.Words;

/** Tells whether pasting can part an OpSampledImage or OpImage from a use, so that only then is the result opened. */
final class ImageUses {
    private ImageUses() {}

    /** Any word that equals such an id counts as a use: a false alarm costs only time. */
    static boolean mayLeaveTheirBlock(Body body, IntPredicate isPastedCall) {
        int[] words = body.words();
        IntArrayList fresh = new IntArrayList();
        IntHashSet beforeAPaste = new IntHashSet();
        int end = body.to();
        for (int at = body.from(); at < end; at += Words.count(words[at])) {
            int opcode = Words.opcode(words[at]);
            if (opcode == Op.ReturnValue || (opcode == Op.FunctionCall && isPastedCall.test(words[at + 2]))) {
                beforeAPaste.addAll(fresh);
                fresh.clear();
            }
            for (int position = 1; beforeAPaste.notEmpty() && position < Words.count(words[at]); position++) {
                if (beforeAPaste.contains(words[at + position])) {
                    return true;
                }
            }
            if (opcode == Op.SampledImage
                    || opcode == Op.Image
                    || (opcode == Op.CopyObject && fresh.contains(words[at + 3]))) {
                fresh.add(words[at + 2]);
            } else if (opcode == Op.Label && (fresh.notEmpty() || beforeAPaste.notEmpty())) {
                fresh = new IntArrayList();
                beforeAPaste = new IntHashSet();
            }
        }
        return false;
    }
}
