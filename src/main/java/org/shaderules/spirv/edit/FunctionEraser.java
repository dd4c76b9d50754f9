package org.shaderules.spirv.edit;

import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpLine;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Words;

/** Takes a function out of the module, with everything else that names it or its values. */
final class FunctionEraser {
    private static final int FUNCTION_OF_DEBUG_FUNCTION = 14;

    private final Edits edits;
    private final SpirvModule module;
    private final Splices splices;
    private @Nullable IntObjectHashMap<MutableList<OpExtInst>> debugRecords;

    FunctionEraser(Edits edits, Splices splices) {
        this.edits = edits;
        this.module = edits.module;
        this.splices = splices;
    }

    void erase(OpFunction function) {
        Body body = function.body();
        module.grow(-body.ownSize(), function);
        int[] words = body.words();
        int end = body.to();
        for (int at = body.from(); at < end; at += Words.count(words[at])) {
            edits.eraseAnnotations(Words.result(words, at));
        }
        while (function.previous() instanceof OpLine line) {
            edits.erase(line);
        }
        debugRecords().getIfAbsent(function.id(), FastList::new).each(this::detach);
        edits.erase(function);
        for (Instruction instruction : body.objectsSoFar()) {
            if (!(instruction instanceof OpFunctionCall call && splices.lingers(call))) {
                edits.announcer.removed(instruction);
            }
        }
    }

    /** In the OpenCL set, a DebugFunction names its function. It stays, as the scope of the pasted code. */
    private IntObjectHashMap<MutableList<OpExtInst>> debugRecords() {
        if (debugRecords == null) {
            debugRecords = new IntObjectHashMap<>(0);
            for (Instruction declared : module.section(Section.DECLARATIONS)) {
                if (declared instanceof OpExtInst record
                        && record.imported().debugInfo() == DebugInfo.OPENCL
                        && record.number() == DebugInfo.FUNCTION
                        && record.wordCount() > FUNCTION_OF_DEBUG_FUNCTION) {
                    debugRecords
                            .getIfAbsentPut(record.word(FUNCTION_OF_DEBUG_FUNCTION), FastList::new)
                            .add(record);
                }
            }
        }
        return debugRecords;
    }

    private void detach(OpExtInst record) {
        Instruction none = edits.makeValue(Op.ExtInst, record.word(1), record.word(OpExtInst.SET), DebugInfo.INFO_NONE);
        module.insert(Section.DECLARATIONS, none, record);
        edits.announcer.added(none);
        edits.set(record, FUNCTION_OF_DEBUG_FUNCTION, none.id());
    }
}
