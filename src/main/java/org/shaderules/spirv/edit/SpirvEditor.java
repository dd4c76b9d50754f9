package org.shaderules.spirv.edit;

import java.util.Collection;
import java.util.Objects;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Node;
import org.shaderules.ir.Routine;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.CallGraph;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpExtInstImport;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpUnreachable;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Value;
import org.shaderules.spirv.facts.Landing;

/** The global {@code edit} of SPIR-V rules. Every verb leaves a module that is valid once it has settled. */
public final class SpirvEditor extends Simplifications implements Editor {
    private final SpirvModule module;
    private final IntIntHashMap versionsAtStart = new IntIntHashMap();
    private @Nullable Verbs verbs;

    /** The parts that do the work, which exist once there is a listener. */
    private record Verbs(
            Edits edits, Repairs repairs, Edges edges, Exits exits, Splices splices, FunctionEraser eraser) {
        static Verbs over(Edits edits) {
            Repairs repairs = new Repairs(edits);
            Edges edges = new Edges(edits, repairs);
            Splices splices = new Splices(edits, repairs);
            return new Verbs(
                    edits,
                    repairs,
                    edges,
                    new Exits(edits, edges, repairs),
                    splices,
                    new FunctionEraser(edits, splices));
        }
    }

    public SpirvEditor(SpirvModule module) {
        this.module = module;
    }

    private Verbs verbs() {
        return Objects.requireNonNull(verbs, "the editor has not begun");
    }

    @Override
    Edits edits() {
        return verbs().edits;
    }

    @Override
    Edges edges() {
        return verbs().edges;
    }

    @Override
    @Internal
    public Dialect dialect() {
        return Dialect.SPIRV;
    }

    @Override
    @Internal
    public void begin(EditListener listener) {
        module.forgetPointerUses();
        CallGraph.forgetBrokenCycles(module);
        module.compact();
        Announcer announcer = new Announcer(module, listener);
        verbs = Verbs.over(new Edits(module, announcer));
        module.functions()
                .each(function ->
                        versionsAtStart.put(function.id(), function.body().version()));
        announcer.announceModule();
        announcer.findings.renew(true);
    }

    @Override
    @Internal
    public boolean followUp() {
        return !verbs().repairs.anyDue() && verbs().edits.announcer.findings.revisitThinned();
    }

    @Override
    @Internal
    public void settle() {
        module.functions().each(verbs().repairs::finish);
        verbs().splices.expandAll();
        if (verbs().edits.interfacesAreStale) {
            verbs().edits.interfacesAreStale = false;
            Interfaces.complete(verbs().edits);
        }
        settleSimplifications();
        if (module.changed() && module.usesIfBuilt() != null) {
            NegativeIndexes.makeUnsigned(verbs().edits);
        }
        verbs().edits.announcer.findings.renew(false);
    }

    @Override
    @Internal
    public void examine() {
        Examination.of(module);
    }

    @Override
    @Internal
    public void verify() {
        if (module.changed()) {
            Verifier.verifyDeclarations(module);
        }
        for (OpFunction function : module.functions()) {
            if (versionsAtStart.getIfAbsent(function.id(), -1)
                    != function.body().version()) {
                Verifier.verify(function);
            }
        }
    }

    /**
     * Makes every user of {@code old} use {@code value}, which must have its type and may itself use {@code old}. Then
     * it erases {@code old} if that is unused code. An instruction with no result gives way to the new one.
     */
    public void replace(Instruction old, Value value) {
        new Placements(verbs().edits).replace(old, value);
    }

    /** Builds the values before an instruction, or as near as phis, variables and merges allow, and gives the last. */
    public Instruction before(Instruction follower, Value... values) {
        return new Placements(verbs().edits).before(follower, values);
    }

    /** Builds the values after an instruction, or at the start of a block or function, and gives the last. */
    public Instruction after(Instruction leader, Value... values) {
        return new Placements(verbs().edits).after(leader, values);
    }

    /** Builds code that runs before an instruction only if a condition holds. It may end in a kill or a return. */
    public void insertIf(Instruction follower, Value condition, Value... code) {
        new Conditionals(verbs().edits, verbs().edges, verbs().repairs).insertIf(follower, condition, code);
    }

    /**
     * Changes the operand of this name to a value, a number, a string or an enumerant's name. An optional one, such as
     * the image operand {@code MinLod}, is added if it is not there.
     */
    public void setOperand(Instruction user, String name, Object operand) {
        new Placements(verbs().edits).setOperand(user, name, operand);
    }

    /** The same for the word at a position, where the opcode's is 0. */
    public void setOperand(Instruction user, int position, Object operand) {
        new Placements(verbs().edits).setOperand(user, position, operand);
    }

    /** Builds what stands outside functions, such as a type, a constant or an OpExecutionMode, and gives it. */
    public Instruction add(Value declaration) {
        return new Site(verbs().edits, null).place(declaration);
    }

    /** Declares a variable in a storage class such as {@code Private}. Entry points list it once they use it. */
    public OpVariable addGlobal(String name, String storageClass, Value type) {
        return new Globals(verbs().edits).addGlobal(name, storageClass, type);
    }

    /** Declares a function that returns an undefined value at once; {@code replace} its {@code exit} to fill it. */
    public OpFunction addFunction(String name, Value returnType, Value... parameterTypes) {
        OpFunction function = Functions.add(verbs().edits, returnType, parameterTypes);
        rename(function, name);
        return function;
    }

    /** Declares a capability, with the extension that it needs, unless the module has it. */
    public void addCapability(String name) {
        new Globals(verbs().edits).addCapability(name);
    }

    /** Declares an extension, unless the module has it. */
    public void addExtension(String name) {
        new Needs(verbs().edits).extension(name);
    }

    /** Sets an instruction's OpName. */
    public void rename(Instruction named, String name) {
        new Globals(verbs().edits).rename(named, name);
    }

    /** Gives an instruction a decoration, such as {@code "Location", 2}, in place of any of that name. */
    public void decorate(Instruction target, String decoration, Object... operands) {
        new Globals(verbs().edits).decorate(target, decoration, operands);
    }

    /** Takes the decoration of this name from an instruction. */
    public void undecorate(Instruction target, String decoration) {
        new Globals(verbs().edits).undecorate(target, decoration);
    }

    /** Moves a resource to a descriptor set and a binding. */
    public void setBinding(OpVariable resource, int descriptorSet, int binding) {
        if (descriptorSet < 0 || binding < 0) {
            throw new IllegalArgumentException("there is no set " + descriptorSet + ", binding " + binding);
        }
        decorate(resource, "DescriptorSet", descriptorSet);
        decorate(resource, "Binding", binding);
    }

    /** Replaces a return, kill or OpUnreachable by a branch to the merge block of a construct around it. */
    public void leaveConstruct(Terminator exit, Block construct) {
        if (!exit.targets().isEmpty() || construct.merge() == null) {
            throw new Fault(
                    exit.origin(), "leaveConstruct takes an instruction that leaves the function, and a header");
        }
        verbs().edges.replaceByBranch(exit, construct.merge().mergeBlock());
    }

    /**
     * Makes a function return its outputs, in a struct unless there is only one, and gives a shim that has its old
     * signature and its callers.
     */
    public Routine splitSignature(Routine function, Collection<?> outputs, boolean alwaysStruct) {
        return new Signatures(verbs().edits, (OpFunction) function, outputs, alwaysStruct).split();
    }

    /**
     * Removes an instruction whose result is unused, or a function that nothing calls. Its names and decorations go
     * too, and debug information forgets it.
     */
    public void erase(Node unused) {
        if (verbs().splices.postponesErasing((Instruction) unused)) {
            return;
        }
        if (unused instanceof OpFunction function) {
            verbs().eraser.erase(function);
        } else {
            verbs().edits.rewiring.eraseUnused((Instruction) unused);
        }
    }

    /** Removes functions that only call each other. */
    public void eraseAll(Collection<?> functions) {
        functions.forEach(function -> verbs().eraser.erase((OpFunction) function));
    }

    /** Removes an extended instruction set with all its instructions, which nothing else may use. */
    public void eraseWithInstructions(OpExtInstImport set) {
        Edits edits = verbs().edits;
        // An instruction that the grammar cannot explain counts as a user of every number that it holds.
        set.users().distinct().select(user -> belongsTo(user, set)).each(edits::erase);
        if (set.users().allSatisfy(set::equals)) {
            edits.erase(set);
        }
    }

    private static boolean belongsTo(Instruction user, OpExtInstImport set) {
        return (user.opcode() == Op.ExtInst || user.opcode() == Op.ExtInstWithForwardRefsKHR)
                && user.word(OpExtInst.SET) == set.id();
    }

    /** Makes a specialisation constant a constant, of the value that {@code value} spells. */
    public void fix(Constant constant, String value) {
        new Specializing(verbs().edits).fix(constant, value);
    }

    /** Makes a specialisation constant a constant: of its default, or of what its constant operands give. */
    public void fix(Constant constant) {
        new Specializing(verbs().edits).fix(constant);
    }

    /**
     * Replaces a call by its callee's body, which must not return early. The call must not stand in a loop's header.
     * The pasted instructions become facts once no rule can fire.
     */
    public void spliceBody(CallSite call) {
        verbs().splices.splice((OpFunctionCall) call);
    }

    /**
     * Leaves only the phis and the OpLoopMerge in a loop's header, and moves the rest to a new first block of the
     * loop's body. A loop of one block also gets a continue target of its own.
     */
    public void splitLoopHeader(Block header) {
        verbs().edges.splitLoopHeader(header);
    }

    /** Makes the whole body the one case of a switch with a return after it, so that every return can break to that. */
    public Landing wrapInSwitch(Routine function) {
        return verbs().exits.wrapInSwitch((OpFunction) function);
    }

    /** Adds {@code if (returning) return result;} after the loop or switch that {@code construct} heads. */
    public Landing returnAfter(Block construct) {
        return verbs().exits.returnAfter(construct);
    }

    /** Replaces a return by a break to the landing of its break target. */
    public void breakTo(Return leaving, Landing landing) {
        verbs().exits.breakTo(leaving, landing);
    }

    /** Replaces a return that never runs by OpUnreachable. */
    public void markUnreachable(Return dead) {
        verbs().exits.markUnreachable(dead);
    }

    /** Replaces an OpUnreachable by a branch to the merge block of the innermost construct around it. */
    public void branchToMerge(OpUnreachable unreachable) {
        Merge merge = Objects.requireNonNull(
                Objects.requireNonNull(unreachable.construct()).merge());
        verbs().edges.replaceByBranch(unreachable, merge.mergeBlock());
    }

    /** Replaces an OpUnreachable by a return of an undefined value. */
    public void returnUndefined(OpUnreachable unreachable) {
        verbs().exits.returnUndefined(unreachable);
    }
}
