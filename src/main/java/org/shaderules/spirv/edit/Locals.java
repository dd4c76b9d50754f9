package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpConstantNull;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpTypePointer;
import org.shaderules.spirv.OpTypeStruct;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.analysis.VariableUses;
import org.shaderules.spirv.facts.Accesses;

/** The verbs that move, split and remove a variable whose every use is a load, a store or an access chain. */
final class Locals {
    private static final int RELAXED_PRECISION = 0;
    private static final int ALIASED_POINTER = 5356;

    private final Edits edits;
    private final Rewiring rewiring;

    Locals(Edits edits) {
        this.edits = edits;
        this.rewiring = edits.rewiring;
    }

    private static VariableUses require(OpVariable variable, Predicate<Accesses> fit, String need) {
        VariableUses uses = new VariableUses(variable);
        if (uses.summary().escapes() || !fit.test(uses.summary())) {
            throw new Fault(variable.origin(), variable + " must not escape, and " + need);
        }
        return uses;
    }

    /** See {@link SpirvEditor#localize}. */
    void localize(OpVariable variable) {
        if (variable.unused()) {
            return; // Its last use has been erased since the finding.
        }
        VariableUses uses = require(
                variable, found -> !variable.local() && found.user() != null, "be a global that one function uses");
        Block entry = Objects.requireNonNull(uses.summary().user()).body().entry();
        rewiring.dropMentions(variable);
        edits.module.remove(variable);
        edits.announcer.removed(variable);
        variable.setWord(OpVariable.STORAGE_CLASS, OpVariable.FUNCTION);
        edits.before(Objects.requireNonNull(entry.code().first()), variable);
        uses.pointers().each(pointer -> edits.set(pointer, 1, pointerTo(pointeeOf(pointer))));
    }

    private static Type pointeeOf(Instruction pointer) {
        return Objects.requireNonNull(Objects.requireNonNull(pointer.type()).pointee());
    }

    private int pointerTo(Type type) {
        return edits.declarations.find(Op.TypePointer, OpVariable.FUNCTION, type.id());
    }

    /** See {@link SpirvEditor#eraseWithStores}. */
    void eraseWithStores(OpVariable variable) {
        require(variable, found -> found.loads() == 0, "never be read")
                .pointers()
                .reverseForEach(pointer -> {
                    pointer.users().each(edits::erase);
                    rewiring.erase(pointer);
                });
    }

    /** See {@link SpirvEditor#makeInitializer}. */
    void makeInitializer(OpStore store) {
        if (store.list() == null) {
            return;
        }
        if (!(store.pointer() instanceof OpVariable variable)
                || variable.initializer() != null
                || !variable.local()
                || !store.object().constant()) {
            throw new Fault(store.origin(), "only a constant stored to a local without an initializer can become one");
        }
        variable.appendWord(store.word(2));
        edits.announcer.changed(variable);
        edits.erase(store);
    }

    /** See {@link SpirvEditor#split}. */
    void split(OpVariable variable) {
        require(
                variable,
                found -> variable.local()
                        && found.constantFirstIndexes()
                        && variable.pointee().size() > 0,
                "be a local whose parts constants pick");
        int count = variable.pointee().size();
        IntObjectHashMap<Instruction> parts = new IntObjectHashMap<>();
        IntFunction<Instruction> part = index -> parts.getIfAbsentPut(index, () -> declarePart(variable, index));
        for (Instruction user : variable.users()) {
            if (user instanceof OpLoad) {
                loadParts(user, count, part);
            } else if (user instanceof OpStore store) {
                storeParts(store, count, part);
            } else {
                shorten(user, part);
            }
        }
        rewiring.erase(variable);
    }

    private Instruction declarePart(OpVariable whole, int index) {
        Type type = Objects.requireNonNull(whole.pointee().part(index));
        Instruction part = edits.makeValue(Op.Variable, pointerTo(type), OpVariable.FUNCTION);
        edits.before(whole, part);
        if (whole.relaxedPrecision() || isRelaxedMember(whole.pointee(), index)) {
            edits.declare(Section.DECORATIONS, edits.make(Op.Decorate, part.id(), RELAXED_PRECISION));
        }
        if (whole.initializer() instanceof OpConstantNull) {
            part.appendWord(edits.declarations.find(Op.ConstantNull, type.id()));
        } else if (whole.initializer() instanceof Constant composite) {
            part.appendWord(Objects.requireNonNull(composite.part(index), "the initializer lists no parts")
                    .id());
        }
        if (Pointers.element(type) instanceof OpTypePointer pointer && !pointer.logicalPointer()) {
            edits.declare(Section.DECORATIONS, edits.make(Op.Decorate, part.id(), ALIASED_POINTER));
        }
        return part;
    }

    private static boolean isRelaxedMember(Type struct, int index) {
        return struct instanceof OpTypeStruct
                && struct.memberDecorations("RelaxedPrecision").anySatisfy(each -> each.member() == index);
    }

    private void loadParts(Instruction load, int count, IntFunction<Instruction> part) {
        int[] values = new int[count];
        for (int index = 0; index < count; index++) {
            Instruction value = edits.makeValue(
                    Op.Load,
                    pointeeOf(part.apply(index)).id(),
                    part.apply(index).id());
            edits.before(load, value);
            values[index] = value.id();
        }
        Instruction whole = edits.makeValue(Op.CompositeConstruct, load.word(1), values);
        edits.before(load, whole);
        rewiring.replace(load, whole);
    }

    private void storeParts(OpStore store, int count, IntFunction<Instruction> part) {
        for (int index = 0; index < count; index++) {
            Instruction value = edits.makeValue(
                    Op.CompositeExtract, pointeeOf(part.apply(index)).id(), store.word(2), index);
            edits.before(store, value);
            edits.before(store, edits.make(Op.Store, part.apply(index).id(), value.id()));
        }
        edits.erase(store);
    }

    private void shorten(Instruction chain, IntFunction<Instruction> part) {
        Instruction base = part.apply(
                Objects.requireNonNull(chain.operandAt(Pointers.FIRST_INDEX).constantValue())
                        .intValue());
        if (chain.wordCount() == Pointers.FIRST_INDEX + 1) {
            rewiring.redirect(chain, base, Integer.MAX_VALUE);
            rewiring.erase(chain);
        } else {
            int[] operands = Arrays.copyOfRange(chain.toWords(), Pointers.FIRST_INDEX, chain.wordCount());
            operands[0] = base.id();
            Instruction shorter = edits.makeValue(chain.opcode(), chain.word(1), operands);
            edits.before(chain, shorter);
            rewiring.replace(chain, shorter);
        }
    }
}
