package org.shaderules.spirv.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpReturnValue;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.OpUnreachable;
import org.shaderules.spirv.OpUntypedVariableKHR;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.facts.Landing;

/** The verbs that lead returns out of their constructs. The value travels in phis, so no variable is needed. */
final class Exits {
    private final Edits edits;
    private final Edges edges;
    private final Repairs repairs;

    Exits(Edits edits, Edges edges, Repairs repairs) {
        this.edits = edits;
        this.edges = edges;
        this.repairs = repairs;
    }

    /** See {@link SpirvEditor#wrapInSwitch}. */
    Landing wrapInSwitch(OpFunction function) {
        Body body = function.body();
        Block first = body.entry();
        Block header = edits.newBlock(first, null);
        for (Instruction instruction : first.code()) {
            if (belongsInEntry(instruction)) {
                edits.moveToEnd(instruction, header);
            }
        }
        Block end = edits.newBlock(Objects.requireNonNull(body.outline().last()), null);
        edges.selectionMerge(header, end);
        edits.append(header, edits.make(Op.Switch, edits.declarations.uint(0), first.id()));
        OpPhi result = resultPhi(function, end);
        appendReturn(end, result);
        body.controlFlowChanged();
        body.blocks()
                .collect(Block::terminator)
                .selectInstancesOf(Terminator.class)
                .each(edits.announcer::changed);
        return new Landing(function, header, end, null, result);
    }

    private static boolean belongsInEntry(Instruction instruction) {
        return instruction instanceof OpVariable
                || instruction instanceof OpUntypedVariableKHR
                || (instruction instanceof OpExtInst extended
                        && extended.debug()
                        && extended.number() == DebugInfo.FUNCTION_DEFINITION);
    }

    /** See {@link SpirvEditor#returnAfter}. */
    Landing returnAfter(Block construct) {
        OpFunction function = Objects.requireNonNull(construct.function());
        Merge merge = Objects.requireNonNull(construct.merge());
        Block after = merge.mergeBlock();
        Nesting nesting = Objects.requireNonNull(construct.nesting());
        Block landing = edges.intercept(after, predecessor -> !closesLoop(predecessor, after), nesting);
        edits.set(merge, Merge.MERGE_BLOCK, landing.id());

        OpPhi returning = edits.newPhi(landing, edits.declarations.boolType());
        landing.predecessors()
                .each(predecessor -> edits.addIncoming(returning, edits.declarations.bool(false), predecessor));
        OpPhi result = resultPhi(function, landing);

        Block leave = edits.newBlock(after, null);
        edges.selectionMerge(landing, after);
        edits.append(landing, edits.make(Op.BranchConditional, returning.id(), leave.id(), after.id()));
        leave.setNesting(nesting.inside(landing));
        leave.predecessors().add(landing);
        after.predecessors().add(landing);
        appendReturn(leave, result);
        repairs.request(landing);
        return new Landing(function, construct, landing, returning, result);
    }

    /** Whether the edge is the back edge of a loop that {@code target} heads. */
    private static boolean closesLoop(Block from, Block target) {
        if (!target.loopHeader()) {
            return false;
        }
        Block around = from;
        while (around != null && around != target) {
            Nesting nesting = around.nesting();
            around = nesting == null ? null : nesting.construct();
        }
        return around == target;
    }

    private @Nullable OpPhi resultPhi(OpFunction function, Block block) {
        if (function.returnType() instanceof OpTypeVoid) {
            return null;
        }
        OpPhi phi = edits.newPhi(block, function.returnType().id());
        edits.copyDecoration("RelaxedPrecision", function, phi);
        return phi;
    }

    private void appendReturn(Block block, @Nullable Instruction value) {
        edits.append(block, value == null ? edits.make(Op.Return) : edits.make(Op.ReturnValue, value.id()));
    }

    /** See {@link SpirvEditor#breakTo}. */
    void breakTo(Return leaving, Landing landing) {
        Block block = Edits.blockOf(leaving);
        if (landing.returning() != null) {
            edits.addIncoming(landing.returning(), edits.declarations.bool(true), block);
        }
        if (landing.result() != null && leaving instanceof OpReturnValue) {
            edits.addIncoming(landing.result(), leaving.word(1), block);
        }
        edges.replaceByBranch(leaving, landing.block());
        returnRemoved(landing.function());
    }

    /** See {@link SpirvEditor#markUnreachable}. */
    void markUnreachable(Return dead) {
        Block block = Edits.blockOf(dead);
        edits.erase(dead);
        edits.append(block, edits.make(Op.Unreachable));
        returnRemoved(Objects.requireNonNull(block.function()));
    }

    /** A function joins to all its returns, so it is reported only when its properties really change. */
    private void returnRemoved(OpFunction function) {
        if (!function.returnsEarly()) {
            repairs.finish(function);
            edits.announcer.changed(function);
        }
    }

    /** See {@link SpirvEditor#returnUndefined}. */
    void returnUndefined(OpUnreachable unreachable) {
        Block block = Edits.blockOf(unreachable);
        OpFunction function = Objects.requireNonNull(block.function());
        Type type = function.returnType();
        edits.erase(unreachable);
        appendReturn(
                block,
                type instanceof OpTypeVoid
                        ? null
                        : edits.module.knownDefinition(edits.declarations.undefined(type.id())));
        edits.announcer.changed(function);
    }
}
