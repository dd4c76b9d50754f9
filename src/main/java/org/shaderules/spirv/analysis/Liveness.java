package org.shaderules.spirv.analysis;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Gathering;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpCompositeInsert;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.Unread;
import org.shaderules.spirv.facts.UnreadInsert;

/** Marks the parts of values that the instructions with effects depend on, and reports what is left over. */
public final class Liveness {
    private static final int OBJECT_OF_INSERT = 3;
    private static final int VALUE_OF_RECORD = 6;

    private final SpirvModule module;

    /** By value, a {@link Demand}. */
    private final IdTable wanted;

    /** The values that a debugger shows. If they stay at all, they stay whole. */
    private final IdTable shown;

    private final MutableList<Instruction> pending = FastList.newList();
    private final MutableList<Instruction> suspects = FastList.newList();

    public Liveness(SpirvModule module) {
        this.module = module;
        wanted = new IdTable(module);
        shown = new IdTable(module);
    }

    public void run(OpFunction function, Consumer<Finding> found) {
        function.body().each(this::survey);
        while (pending.notEmpty() && suspects.notEmpty()) {
            markOperands(pending.remove(pending.size() - 1));
        }
        suspects.each(suspect -> report(suspect, found));
        suspects.clear();
        pending.clear();
        wanted.clear();
        shown.clear();
    }

    private void survey(Instruction each) {
        if (each instanceof OpPhi || each instanceof Gathering) {
            suspects.add(each);
        } else if (each.debug()) {
            if (each instanceof OpExtInst record
                    && record.number() == DebugInfo.VALUE
                    && record.wordCount() > VALUE_OF_RECORD
                    && module.knownDefinition(record.word(VALUE_OF_RECORD)) != null) {
                shown.put(record.word(VALUE_OF_RECORD), 1);
            }
        } else if (!(each instanceof Block) && each.hasEffects()) {
            wanted.put(each.id(), Demand.ALL);
            pending.add(each);
        }
    }

    private void markOperands(Instruction user) {
        Uses uses = module.uses();
        int parts = wanted.get(user.id());
        for (int index = uses.operandCount(user) - 1; index >= 0; index--) {
            int position = uses.positionOf(user, index);
            int id = user.word(position);
            int before = wanted.get(id);
            Instruction operand = before == Demand.ALL ? null : module.knownDefinition(id);
            if (operand != null && operand.function() != null) {
                int after = before | Demand.on(user, position, parts);
                if (after != before) {
                    wanted.put(id, shown.get(id) == 0 ? after : Demand.ALL);
                    pending.add(operand);
                }
            }
        }
    }

    /** What only the reported values use becomes unused when they go. */
    private void report(Instruction suspect, Consumer<Finding> found) {
        int parts = wanted.get(suspect.id());
        if (parts == Demand.NOTHING) {
            if (suspect instanceof OpPhi
                    && Objects.requireNonNull(suspect.block()).loopHeader()) {
                found.accept(new Unread(suspect));
            }
        } else if (suspect instanceof OpCompositeInsert insert
                && Demand.on(insert, OBJECT_OF_INSERT, parts) == Demand.NOTHING) {
            found.accept(new UnreadInsert(insert));
        } else if (suspect instanceof Gathering) {
            reportOperands(suspect, found);
        }
    }

    private void reportOperands(Instruction user, Consumer<Finding> found) {
        Uses uses = module.uses();
        for (int index = uses.operandCount(user) - 1; index >= 0; index--) {
            Instruction operand = user.operandAt(uses.positionOf(user, index));
            Type type = wanted.get(operand.id()) == Demand.NOTHING && operand.block() != null ? operand.type() : null;
            if (type != null && type.plainData()) {
                found.accept(new Unread(operand));
            }
        }
    }
}
