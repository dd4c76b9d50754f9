package org.shaderules.spirv.edit;

import java.util.Arrays;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.Section;

/** Declares the DebugInlinedAt chains that tell a debugger through which calls some code came. 0 is the empty chain. */
final class InlinedAtRecords {
    private static final int LINE = OpExtInst.FIRST_ARGUMENT;
    private static final int SCOPE = LINE + 1;
    private static final int OUTER = SCOPE + 1;

    private final Edits edits;
    private final LongIntHashMap joined = new LongIntHashMap(0);

    InlinedAtRecords(Edits edits) {
        this.edits = edits;
    }

    /** A new record for a call at {@code site}, in code that itself came through {@code outer}. */
    int forCall(Step.Site site, int outer) {
        Step.DebugScope scope = site.scope();
        return declare(scope, site.line(), scope.scope(), join(scope, outer));
    }

    /** The chain that {@code scope} already had, continued by {@code outer}. */
    int join(Step.DebugScope scope, int outer) {
        if (scope.inlinedAt() == 0 || outer == 0) {
            return scope.inlinedAt() + outer;
        }
        return joined.getIfAbsentPut((long) scope.inlinedAt() << Integer.SIZE | outer, () -> copyChain(scope, outer));
    }

    private int copyChain(Step.DebugScope scope, int outer) {
        MutableList<OpExtInst> chain = FastList.newList();
        IntHashSet met = new IntHashSet();
        int id = scope.inlinedAt();
        while (met.add(id) && edits.module.knownDefinition(id) instanceof OpExtInst link && link.wordCount() > SCOPE) {
            chain.add(link);
            id = link.wordCount() > OUTER ? link.word(OUTER) : 0;
        }
        int rest = outer;
        for (OpExtInst link : chain.asReversed()) {
            rest = declare(scope, link.word(LINE), link.word(SCOPE), rest);
        }
        return rest;
    }

    private int declare(Step.DebugScope like, int line, int scope, int outer) {
        int[] operands = {like.set(), DebugInfo.INLINED_AT, line, scope, outer};
        Instruction record = edits.makeValue(
                Op.ExtInst, like.type(), Arrays.copyOf(operands, operands.length - (outer == 0 ? 1 : 0)));
        edits.declare(Section.DECLARATIONS, record);
        return record.id();
    }
}
