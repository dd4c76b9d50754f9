package org.shaderules.spirv.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Annotations;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpDecorate;
import org.shaderules.spirv.OpName;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.WordBuffer;
import org.shaderules.spirv.Words;

/** The smallest edits, each reported to the listener. Verbs are made of these. */
final class Edits {
    final SpirvModule module;
    final Announcer announcer;

    /** Whether a rule has made code use a global variable or a function, which an entry point may then have to list. */
    boolean interfacesAreStale;

    final Declarations declarations = new Declarations(this);
    final Rewiring rewiring;

    Edits(SpirvModule module, Announcer announcer) {
        this.module = module;
        this.announcer = announcer;
        this.rewiring = new Rewiring(this);
    }

    /** A new instruction, in no list yet. {@code operands} are all its words after the header. */
    Instruction make(int opcode, int... operands) {
        WordBuffer words = new WordBuffer(operands.length + 1);
        words.instruction(opcode, operands);
        return Instruction.of(module, words.array(), 0);
    }

    /** A new instruction with a type and a fresh result id, in no list yet. */
    Instruction makeValue(int opcode, int type, int... operands) {
        WordBuffer words = new WordBuffer(operands.length + 3);
        words.add(Words.header(opcode, operands.length + 3));
        words.add(type);
        words.add(module.newIds(1));
        words.add(operands, 0, operands.length);
        return Instruction.of(module, words.array(), 0);
    }

    void before(Instruction follower, Instruction added) {
        bodyOf(follower).insert(Objects.requireNonNull(follower.list()), added, follower);
        announcer.added(added);
    }

    void append(Block block, Instruction added) {
        block.body().insert(block.code(), added, null);
        announcer.added(added);
    }

    void declare(Section section, Instruction added) {
        module.insert(section, added, null);
        announcer.added(added);
    }

    /** An empty block, which stands before {@code follower}: another block, or the function's end. */
    Block newBlock(Instruction follower, @Nullable Nesting nesting) {
        Block block = (Block) make(Op.Label, module.newIds(1));
        before(follower, block);
        block.setNesting(nesting);
        return block;
    }

    /** A phi with no incoming values yet. */
    OpPhi newPhi(Block block, int type) {
        OpPhi phi = (OpPhi) makeValue(Op.Phi, type);
        block.body().insert(block.code(), phi, block.code().first());
        announcer.added(phi);
        return phi;
    }

    void addIncoming(OpPhi phi, int value, Block parent) {
        phi.appendWord(value);
        phi.appendWord(parent.id());
        announcer.changed(phi);
    }

    void set(Instruction instruction, int position, int word) {
        instruction.setWord(position, word);
        announcer.changed(instruction);
    }

    void moveToEnd(Instruction instruction, Block block) {
        block.body().move(instruction, block.code(), null);
        announcer.changed(instruction);
    }

    void moveBefore(Instruction instruction, Instruction follower) {
        bodyOf(follower).move(instruction, Objects.requireNonNull(follower.list()), follower);
        announcer.changed(instruction);
    }

    /** Changes the terminator of {@code from}, but neither predecessors nor phis. */
    void retarget(Block from, Block old, Block target) {
        Terminator terminator = Objects.requireNonNull(from.terminator());
        for (int position : terminator.targetPositions()) {
            if (terminator.word(position) == old.id()) {
                set(terminator, position, target.id());
            }
        }
    }

    Instruction undefined(Type type) {
        return Objects.requireNonNull(module.knownDefinition(declarations.undefined(type.id())));
    }

    /** Takes out an instruction that is not a function or a block, with its names and decorations. */
    void erase(Instruction instruction) {
        eraseAnnotations(instruction.id());
        if (instruction.function() == null) {
            module.remove(instruction);
        } else {
            announcer.findings.erasing(instruction);
            bodyOf(instruction).remove(instruction);
        }
        announcer.removed(instruction);
    }

    void eraseAnnotations(int id) {
        if (module.annotations().of(id).length > 0) {
            module.annotations().removeAll(id, announcer::removed);
        }
    }

    /** Gives {@code to} the decorations of {@code from}, but not its name. */
    void copyDecorations(Instruction from, Instruction to) {
        for (Instruction annotation : module.annotations().of(from.id())) {
            if (!(annotation instanceof OpName)) {
                WordBuffer copy = new WordBuffer(annotation.wordCount());
                Annotations.copyFor(to.id(), annotation, copy);
                declare(Section.DECORATIONS, Instruction.of(module, copy.array(), 0));
            }
        }
    }

    /** Gives {@code to} a decoration that has no operands, if {@code from} has it. */
    void copyDecoration(String decoration, Instruction from, Instruction to) {
        OpDecorate found =
                module.annotations().decorations(from.id(), decoration).getFirst();
        if (found != null) {
            declare(Section.DECORATIONS, make(Op.Decorate, to.id(), found.word(2)));
        }
    }

    static Body bodyOf(Instruction instruction) {
        return Objects.requireNonNull(instruction.function()).body();
    }

    static Block blockOf(Instruction instruction) {
        return Objects.requireNonNull(instruction.block());
    }
}
