package org.shaderules.spirv.analysis;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Crossing;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpDecorate;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpImageRead;
import org.shaderules.spirv.OpImageSparseRead;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpName;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.Words;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.Overwritten;
import org.shaderules.spirv.facts.Repeat;

/**
 * Finds {@link Repeat}s and {@link Overwritten} stores in one walk down the dominator tree.
 *
 * <p>Two instructions are equal if they have equal operands and, unless they are pure, the same <em>epoch</em>: a number
 * that changes wherever their result could. Memory that other invocations may write is never taken to stay the same.
 */
public final class ValueNumbers {
    private static final int UNCHANGING = 1;
    private static final int OWN = 2;
    private static final int READ_ONLY = 3;
    private static final int SHARED = 4;

    private static final int POINTER_OF_LOAD = 3;
    private static final int LEFT = 3;
    private static final int RIGHT = 4;

    private final SpirvModule module;
    private final IdTable leaders;
    private final IntIntHashMap memoryKinds = new IntIntHashMap();

    /** By variable, when it was last written and read. */
    private final IntIntHashMap written = new IntIntHashMap();

    private final IntIntHashMap read = new IntIntHashMap();

    private int clock;
    /** Changes at joins, and with each effect that is not a store to a known variable of this invocation. */
    private int epoch;

    private record Store(OpStore instruction, int time, int epoch) {}

    public ValueNumbers(SpirvModule module) {
        this.module = module;
        leaders = new IdTable(module);
    }

    public void run(OpFunction function, Consumer<Finding> found) {
        Walk walk = new Walk(function.body(), found);
        walk.dominators.inPreorder().each(walk::visit);
        leaders.clear();
    }

    private final class Walk {
        private final Dominators dominators;
        private final Expressions expressions;
        private final Consumer<Finding> found;
        private final Uses uses = module.uses();
        /** By pointer. */
        private final IntObjectHashMap<Store> stores = new IntObjectHashMap<>();

        /** By block number, the epoch in which the block ends. */
        private final int[] lastEpochs;

        Walk(Body body, Consumer<Finding> found) {
            dominators = new Dominators(body);
            expressions = new Expressions(body.ownSize());
            lastEpochs = new int[dominators.size() + 1];
            this.found = found;
        }

        void visit(Block block) {
            ListIterable<Block> predecessors = block.predecessors();
            epoch = predecessors.size() == 1 ? lastEpochs[dominators.number(predecessors.get(0))] : ++clock;
            for (Instruction each : block.code()) {
                if (each instanceof OpPhi phi) {
                    visitPhi(phi, block);
                } else if (!(each instanceof Terminator || each instanceof Merge || each instanceof OpVariable)) {
                    visit(each, block);
                }
            }
            lastEpochs[dominators.number(block)] = epoch;
        }

        private void visit(Instruction each, Block block) {
            switch (each.effect()) {
                case TOTAL, PARTIAL -> number(each, block, Crossing.boundToItsBlock(each) ? block.id() : 0, 0);
                case READS -> visitRead(each, block);
                case CONVERGENT -> number(each, block, block.id(), epoch);
                case WRITES -> visitWrite(each, block);
                case ANYTHING -> epoch = each.debug() ? epoch : ++clock;
            }
        }

        private void visitPhi(OpPhi phi, Block block) {
            Instruction only = phi.onlyDefinedValue();
            Block home = only == null ? null : only.block();
            if (only != null && home != block && (home == null || dominators.dominates(home, block))) {
                repeat(phi, leaderOf(only.id()));
            } else {
                number(phi, block, block.id(), 0);
            }
        }

        private void visitRead(Instruction reader, Block block) {
            if (reader instanceof OpLoad load) {
                OpVariable variable = Pointers.variable(load.pointer());
                if (variable == null) {
                    epoch = ++clock; // It may read any variable, so no store before it is overwritten.
                } else if (memoryOf(variable) == UNCHANGING) {
                    number(load, block, 0, 0);
                } else if (memoryOf(variable) == READ_ONLY) {
                    number(load, block, epoch, 0);
                } else if (memoryOf(variable) == OWN) {
                    read.put(variable.id(), ++clock);
                    number(load, block, epoch, written.get(variable.id()));
                }
            } else if (!(reader instanceof OpImageRead || reader instanceof OpImageSparseRead)) {
                number(reader, block, epoch, 0);
            }
        }

        private void visitWrite(Instruction writer, Block block) {
            OpVariable variable = writer instanceof OpStore store ? Pointers.variable(store.pointer()) : null;
            if (variable == null || memoryOf(variable) != OWN) {
                epoch = ++clock;
                return;
            }
            OpStore store = (OpStore) writer;
            int pointer = leaderOf(store.word(1));
            Store before = stores.put(pointer, new Store(store, ++clock, epoch));
            if (before != null
                    && before.instruction.block() == block
                    && before.epoch == epoch
                    && before.time > read.get(variable.id())) {
                found.accept(new Overwritten(before.instruction));
            }
            written.put(variable.id(), clock);
            rememberAsLoad(store, pointer, variable, block);
        }

        /** Enters the key that a load of the pointer would have. The store's own place makes that key new. */
        private void rememberAsLoad(OpStore store, int pointer, OpVariable variable, Block block) {
            expressions.begin(POINTER_OF_LOAD + 3);
            expressions.add(Words.header(Op.Load, POINTER_OF_LOAD + 1));
            expressions.add(store.object().word(1));
            expressions.add(variable.relaxedPrecision() ? 1 : 0);
            expressions.add(pointer);
            expressions.add(epoch);
            expressions.add(clock);
            expressions.put(expressions.entry(), leaderOf(store.word(2)), block.id());
        }

        private void number(Instruction value, Block block, int place, int time) {
            int decorations = decorationsOf(value);
            if (value.id() == 0 || decorations < 0) {
                return;
            }
            writeKey(value, decorations);
            expressions.add(place);
            expressions.add(time);
            int entry = expressions.entry();
            // In this order of blocks, one that does not dominate this one dominates none still to come.
            if (module.knownDefinition(expressions.label(entry)) instanceof Block home
                    && dominators.dominates(home, block)) {
                repeat(value, expressions.value(entry));
            } else {
                expressions.put(entry, value.id(), block.id());
            }
        }

        /** The instruction's words, with its decorations for its result, and each operand's leader for the operand. */
        private void writeKey(Instruction value, int decorations) {
            int count = value.wordCount();
            expressions.begin(count + 2);
            for (int position = 0; position < count; position++) {
                expressions.add(value.word(position));
            }
            expressions.set(2, decorations);
            for (int index = uses.operandCount(value) - 1; index >= 0; index--) {
                int position = uses.positionOf(value, index);
                expressions.set(position, leaderOf(value.word(position)));
            }
            if (commutes(value.opcode()) && expressions.get(LEFT) > expressions.get(RIGHT)) {
                int left = expressions.get(LEFT);
                expressions.set(LEFT, expressions.get(RIGHT));
                expressions.set(RIGHT, left);
            }
        }

        private void repeat(Instruction value, int earlier) {
            leaders.put(value.id(), earlier);
            found.accept(new Repeat(value, Objects.requireNonNull(module.knownDefinition(earlier))));
        }
    }

    private int leaderOf(int id) {
        int leader = leaders.get(id);
        return leader == 0 ? id : leader;
    }

    private int memoryOf(OpVariable variable) {
        if (memoryKinds.get(variable.id()) == 0) {
            memoryKinds.put(
                    variable.id(),
                    variable.unchanging()
                            ? UNCHANGING
                            : variable.unshared() ? OWN : variable.readOnlyBuffer() ? READ_ONLY : SHARED);
        }
        return memoryKinds.get(variable.id());
    }

    /** A bit for each decoration that equal values must share; negative if it has any other. */
    private int decorationsOf(Instruction value) {
        int bits = 0;
        for (Instruction annotation : module.annotations().of(value.id())) {
            if (!(annotation instanceof OpName)) {
                bits |= switch (annotation instanceof OpDecorate decorate ? decorate.decoration() : "") {
                    case "RelaxedPrecision" -> 1;
                    case "NoContraction" -> 2;
                    case "NonUniform" -> 4;
                    default -> -1;
                };
            }
        }
        return bits;
    }

    private static boolean commutes(int opcode) {
        return switch (opcode) {
            case Op.IAdd,
                    Op.FAdd,
                    Op.IMul,
                    Op.FMul,
                    Op.Dot,
                    Op.BitwiseAnd,
                    Op.BitwiseOr,
                    Op.BitwiseXor,
                    Op.LogicalAnd,
                    Op.LogicalOr,
                    Op.LogicalEqual,
                    Op.LogicalNotEqual,
                    Op.IEqual,
                    Op.INotEqual,
                    Op.FOrdEqual,
                    Op.FUnordEqual,
                    Op.FOrdNotEqual,
                    Op.FUnordNotEqual -> true;
            default -> false;
        };
    }
}
