package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.analysis.IdTable;
import org.shaderules.spirv.analysis.VariableUses;
import org.shaderules.spirv.facts.Accesses;

/**
 * Turns local variables into values. The chosen variables of a function wait until no rule can fire, and then share one
 * walk over its code and one dominator tree.
 */
final class Promotion {
    private static final int OBJECT = 2;
    private static final int DECLARED_VARIABLE = 6;

    private final Edits edits;
    private final SpirvModule module;
    private final MutableList<OpVariable> chosen = FastList.newList(0);
    private final MutableList<Local> locals = FastList.newList(0);
    /** By pointer, one more than the index of its variable in {@link #locals}. */
    private final IdTable indexes;

    private static final class Local {
        final OpVariable variable;
        final ListIterable<Instruction> pointers;
        /** The last store of each block that has any. Its operand follows the replacements of other loads. */
        final MutableList<Instruction> stores = FastList.newList(1);
        /** The loads that come before any store in their block, one for each block. */
        final MutableList<Instruction> loads = FastList.newList(0);

        ListIterable<Instruction> declarations = Lists.immutable.empty();

        /** The store or load that last showed its value. */
        @Nullable
        Instruction latest;

        Local(OpVariable variable, ListIterable<Instruction> pointers) {
            this.variable = variable;
            this.pointers = pointers;
        }

        /** An access chain may have no index at all. */
        boolean isPart(Instruction pointer) {
            return pointer != variable && pointer.typeAt(1).pointee() != variable.pointee();
        }
    }

    Promotion(Edits edits) {
        this.edits = edits;
        this.module = edits.module;
        indexes = new IdTable(module);
    }

    /** See {@link SpirvEditor#promote}. */
    void choose(OpVariable variable) {
        if (!variable.local() || !variable.pointee().plainData()) {
            throw new Fault(variable.origin(), variable + " is not a local variable of a type that a phi can carry");
        }
        chosen.add(variable);
    }

    void finish() {
        chosen.removeIf(Promotion::isGone);
        chosen.sortThisByInt(
                variable -> Objects.requireNonNull(variable.function()).id());
        for (int index = 0; index < chosen.size(); index++) {
            OpVariable variable = chosen.get(index);
            enrol(variable);
            if (index + 1 == chosen.size() || chosen.get(index + 1).function() != variable.function()) {
                promoteIn(Edits.bodyOf(variable));
            }
        }
        chosen.clear();
    }

    /** A rule may have erased it, or its whole function, while it waited. */
    private static boolean isGone(OpVariable variable) {
        return variable.list() == null
                || Objects.requireNonNull(variable.function()).list() == null;
    }

    private void enrol(OpVariable variable) {
        if (indexes.get(variable.id()) != 0) {
            return;
        }
        VariableUses uses = new VariableUses(variable);
        Accesses accesses = uses.summary();
        if (accesses.escapes() || !accesses.constantIndexes()) {
            throw new Fault(variable.origin(), variable + " escapes or has a variable index, so it cannot be promoted");
        }
        Local local = new Local(variable, uses.pointers());
        locals.add(local);
        local.pointers.each(pointer -> indexes.put(pointer.id(), locals.size()));
        if (accesses.described()) {
            local.declarations = declarationsOf(variable);
        }
    }

    private ListIterable<Instruction> declarationsOf(OpVariable variable) {
        MutableList<Instruction> declarations = FastList.newList(1);
        Uses uses = module.uses();
        for (int slot = uses.first(variable.id()); slot != Uses.END; slot = uses.next(slot)) {
            if (uses.isMention(slot)
                    && uses.user(slot) instanceof OpExtInst record
                    && record.number() == DebugInfo.DECLARE) {
                declarations.add(record);
            }
        }
        return declarations;
    }

    private void promoteIn(Body body) {
        body.each(this::visit);
        ReachingStores reaching =
                locals.anySatisfy(local -> local.loads.notEmpty()) ? new ReachingStores(edits, body) : null;
        for (Local local : locals) {
            if (reaching != null && local.loads.notEmpty()) {
                reaching.replaceLoads(local.variable, local.stores, local.loads);
            }
            local.stores.each(edits::erase);
            local.pointers.reverseForEach(edits.rewiring::erase);
        }
        locals.clear();
        indexes.clear();
    }

    private void visit(Instruction each) {
        int opcode = each.opcode();
        int index = opcode == Op.Load ? indexes.get(each.word(3)) : opcode == Op.Store ? indexes.get(each.word(1)) : 0;
        if (index != 0 && opcode == Op.Load) {
            load(locals.get(index - 1), (OpLoad) each);
        } else if (index != 0) {
            store(locals.get(index - 1), (OpStore) each);
        }
    }

    private void load(Local local, OpLoad load) {
        if (local.isPart(load.pointer())) {
            Instruction part = edits.makeValue(
                    Op.CompositeExtract,
                    load.word(1),
                    withPath(load.pointer(), valueBefore(load, local).id()));
            edits.before(load, part);
            edits.copyDecoration("RelaxedPrecision", load, part);
            edits.rewiring.replace(load, part);
        } else if (local.latest != null && local.latest.block() == load.block()) {
            edits.rewiring.replace(load, valueBefore(load, local));
        } else {
            local.loads.add(load);
            local.latest = load;
        }
    }

    private void store(Local local, OpStore store) {
        if (local.isPart(store.pointer())) {
            int[] operands = withPath(
                    store.pointer(),
                    store.word(OBJECT),
                    valueBefore(store, local).id());
            Instruction whole =
                    edits.makeValue(Op.CompositeInsert, local.variable.pointee().id(), operands);
            edits.before(store, whole);
            edits.copyDecoration("RelaxedPrecision", local.variable, whole);
            edits.set(store, OBJECT, whole.id());
        }
        if (local.stores.notEmpty() && local.stores.getLast().block() == store.block()) {
            edits.erase(local.stores.remove(local.stores.size() - 1));
        }
        local.stores.add(store);
        local.latest = store;
        local.declarations.each(declaration -> describe(declaration, store));
    }

    /** A DebugValue has the operands of a DebugDeclare, with a value for the variable. */
    private void describe(Instruction declaration, OpStore store) {
        int[] words = declaration.toWords();
        words[OpExtInst.NUMBER] = DebugInfo.VALUE;
        words[DECLARED_VARIABLE] = store.word(OBJECT);
        edits.before(store, edits.makeValue(Op.ExtInst, words[1], Arrays.copyOfRange(words, 3, words.length)));
    }

    /** The whole value of the variable. If the block has not shown it yet, a new load stands in for it. */
    private Instruction valueBefore(Instruction access, Local local) {
        Instruction latest = local.latest;
        if (latest == null || latest.block() != access.block()) {
            latest = edits.makeValue(Op.Load, local.variable.pointee().id(), local.variable.id());
            edits.before(access, latest);
            local.loads.add(latest);
            local.latest = latest;
        }
        return latest instanceof OpStore store ? store.object() : latest;
    }

    /** The operands, and then the indexes that lead from its variable to {@code pointer}. */
    private static int[] withPath(Instruction pointer, int... operands) {
        IntArrayList reversed = new IntArrayList(4);
        for (Instruction chain = pointer; Pointers.isChain(chain); chain = chain.operandAt(Pointers.BASE)) {
            for (int position = chain.wordCount() - 1; position >= Pointers.FIRST_INDEX; position--) {
                reversed.add(Objects.requireNonNull(chain.operandAt(position).constantValue())
                        .intValue());
            }
        }
        int[] all = Arrays.copyOf(operands, operands.length + reversed.size());
        for (int index = 0; index < reversed.size(); index++) {
            all[all.length - 1 - index] = reversed.get(index);
        }
        return all;
    }
}
