package org.shaderules.spirv.edit;

import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.spirv.Body;

/**
 * A function's body as it stood when it was pasted, in a form that is quick to copy. Calls pasted into it are steps
 * that name other templates, so no code is copied until the outermost function is expanded, and then only once.
 *
 * <p>The first slots are the parameters and then the entry label. {@link TemplateCompiler} fills in the fields, and
 * nothing changes them afterwards.
 */
final class Template {
    static final int NO_SLOT = -1;

    /** Larger than any limit, and small enough that sums of it do not overflow. */
    private static final long TOO_MANY = 1L << 40;

    final Fragment code;
    final Fragment variables = new Fragment(0);
    final Fragment names = new Fragment(0);
    final Fragment decorations = new Fragment(0);
    final MutableList<Step> steps = FastList.newList(0);
    /** The version of the body that it was made from. */
    final int version;

    int parameters;
    int slots;
    /** The slot of the returned value, which takes the id of the call. */
    int resultSlot = NO_SLOT;
    /** The slot of the block that the caller's code goes on in, unless that is still the entry. */
    int exitSlot = NO_SLOT;
    /** Whether the result is a copy made only to be returned, so that the call's decorations cannot harm it. */
    boolean resultIsCopy;

    // The rest counts in the templates pasted into this one.

    long codeWords;
    long variableWords;
    long nameWords;
    long decorationWords;
    boolean hasLandmarks;
    boolean separatesImages;
    boolean hasLines;
    /** The import of its debug instructions, and their result type; 0 if it has none. */
    int debugSet;

    int debugType;

    Template(Body body) {
        code = new Fragment(body.to() - body.from());
        version = body.version();
    }

    void include(Template callee) {
        codeWords = Math.min(TOO_MANY, codeWords + callee.codeWords);
        variableWords = Math.min(TOO_MANY, variableWords + callee.variableWords);
        nameWords = Math.min(TOO_MANY, nameWords + callee.nameWords);
        decorationWords = Math.min(TOO_MANY, decorationWords + callee.decorationWords);
        hasLandmarks |= callee.hasLandmarks;
        separatesImages |= callee.separatesImages;
        hasLines |= callee.hasLines;
        if (callee.debugSet != 0) {
            debugSet = callee.debugSet;
            debugType = callee.debugType;
        }
    }

    void countOwnWords() {
        codeWords += code.size();
        variableWords += variables.size();
        nameWords += names.size();
        decorationWords += decorations.size();
    }
}
