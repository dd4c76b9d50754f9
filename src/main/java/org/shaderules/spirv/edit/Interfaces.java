package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpEntryPoint;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.grammar.Requirements;
import org.shaderules.spirv.grammar.Strings;

/** Lists, in each entry point, the global variables that its code has come to use. */
final class Interfaces {
    private static final int NAME = 3;

    private Interfaces() {}

    static void complete(Edits edits) {
        boolean listsAll = edits.module.header()[SpirvModule.VERSION_WORD] >= Requirements.version(1, 4);
        for (Instruction each : edits.module.section(Section.ENTRY_POINTS)) {
            if (each instanceof OpEntryPoint entry && entry.target() instanceof OpFunction main) {
                int first = NAME + Strings.length(entry.toWords(), NAME, entry.wordCount());
                IntHashSet listed =
                        IntHashSet.newSetWith(Arrays.copyOfRange(entry.toWords(), first, entry.wordCount()));
                for (OpVariable used : globalsUsedFrom(main)) {
                    if ((listsAll || List.of("Input", "Output").contains(used.storageClass()))
                            && listed.add(used.id())) {
                        entry.appendWord(used.id());
                        edits.announcer.changed(entry);
                    }
                }
            }
        }
    }

    private static MutableList<OpVariable> globalsUsedFrom(OpFunction main) {
        MutableList<Instruction> reached = FastList.newListWith(main);
        MutableSet<Instruction> met = UnifiedSet.newSet(reached);
        for (int index = 0; index < reached.size(); index++) {
            if (reached.get(index) instanceof OpFunction function) {
                function.body().each(user -> {
                    for (int position : user.idPositions()) {
                        Instruction used = user.module().knownDefinition(user.word(position));
                        boolean global = used instanceof OpFunction
                                || (used instanceof OpVariable variable && !variable.local());
                        if (global && !(user instanceof OpExtInst record && record.debug()) && met.add(used)) {
                            reached.add(used);
                        }
                    }
                });
            }
        }
        return reached.selectInstancesOf(OpVariable.class);
    }
}
