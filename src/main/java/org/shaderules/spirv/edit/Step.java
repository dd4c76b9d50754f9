package org.shaderules.spirv.edit;

import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;

/** A place in a {@link Template}'s code where copying is not enough. Operands are {@link Fragment} references. */
sealed interface Step {
    /** The place in the code. */
    int at();

    /**
     * Another template goes here.
     *
     * @param entry the label of the block that it begins in
     * @param exit the label that its last block gets
     * @param derived the arguments that are neither variables nor parameters, if the callee has debug information
     */
    record Paste(
            int at,
            Template callee,
            IntList arguments,
            int result,
            int entry,
            int exit,
            @Nullable Site site,
            IntList derived)
            implements Step {}

    /** A DebugScope, which in each copy tells where that copy was inlined. */
    record Scope(int at, DebugScope scope) implements Step {}

    /** The next {@code length} words are a DebugDeclare of a parameter, which is valid only for some arguments. */
    record Declare(int at, int length, int parameter) implements Step {}

    /** The variables of all pasted code go here. */
    record Variables(int at) implements Step {}

    /** The operands of a DebugScope; {@code inlinedAt} is 0 if it has none. */
    record DebugScope(int type, int set, int scope, int inlinedAt) {}

    /** Where a call stands in the source; {@code line} is an id or a literal, as the set wants it. */
    record Site(DebugScope scope, int line) {}
}
