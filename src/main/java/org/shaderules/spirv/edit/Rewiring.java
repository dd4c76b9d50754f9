package org.shaderules.spirv.edit;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpEntryPoint;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Uses;

/** The verbs that change which value an instruction uses, and take values out. */
final class Rewiring {
    private static final String[] INHERITED = {"RelaxedPrecision", "NoContraction"};

    private final Edits edits;
    private final SpirvModule module;

    Rewiring(Edits edits) {
        this.edits = edits;
        this.module = edits.module;
    }

    /**
     * See {@link SpirvEditor#replace}. The instructions that {@code placing} makes keep their uses of {@code old}, and
     * take on its precision.
     */
    void replace(Instruction old, Supplier<Instruction> placing) {
        if (old.type() == null) {
            throw new Fault(old.origin(), old.op() + " has no value to replace");
        }
        if (isOnlyGuessedAt(old)) {
            return;
        }
        int firstNew = module.bound();
        Instruction value = placing.get();
        if (value == old) {
            return;
        }
        if (value.type() != old.type()) {
            throw new Fault(old.origin(), old + " cannot be replaced by " + value + ", which has another type");
        }
        for (int id = firstNew; id < module.bound(); id++) {
            inherit(old, module.knownDefinition(id));
        }
        substitute(old, value, firstNew);
    }

    /** Replaces a value by one that exists, has its type and dominates its uses. */
    void replace(Instruction old, Instruction value) {
        substitute(old, value, Integer.MAX_VALUE);
    }

    private void substitute(Instruction old, Instruction value, int firstNew) {
        if (value.function() != null && old.nonUniform() && !value.nonUniform()) {
            edits.copyDecoration("NonUniform", old, value);
        }
        redirect(old, value, firstNew);
        boolean declared = old instanceof OpFunctionParameter || old.function() == null;
        if (old.unused() && !declared) {
            erase(old);
        }
    }

    private void inherit(Instruction old, @Nullable Instruction made) {
        if (made != null && made.function() != null && old.decorated()) {
            for (String decoration : INHERITED) {
                if (!made.hasDecoration(decoration)) {
                    edits.copyDecoration(decoration, old, made);
                }
            }
        }
    }

    /** Such a value has been replaced as far as it can be; replacing it again would never end. */
    private boolean isOnlyGuessedAt(Instruction value) {
        Uses uses = module.uses();
        int slot = uses.first(value.id());
        boolean any = slot != Uses.END;
        while (slot != Uses.END && uses.isGuess(slot)) {
            slot = uses.next(slot);
        }
        return any && slot == Uses.END;
    }

    /** Makes the users of {@code old} whose ids lie below {@code firstNew} use {@code value}. */
    void redirect(Instruction old, Instruction value, int firstNew) {
        Uses uses = module.uses();
        int id = value.id();
        for (int slot = uses.first(old.id()), next; slot != Uses.END; slot = next) {
            next = uses.next(slot);
            Instruction user = uses.user(slot);
            if (!uses.isGuess(slot)
                    && user.id() < firstNew
                    && !(user instanceof OpEntryPoint && uses.isMention(slot))) {
                setOperand(user, uses.position(slot), id);
            }
        }
    }

    /** Rules may look at an instruction's operands and at theirs, so its users hear of the change too. */
    void setOperand(Instruction user, int position, int id) {
        edits.set(user, position, id);
        edits.announcer.usersChanged(user);
    }

    /** See {@link SpirvEditor#erase}. */
    void eraseUnused(Instruction instruction) {
        if (instruction instanceof Block
                || instruction instanceof Terminator
                || instruction instanceof Merge
                || instruction instanceof OpFunctionParameter) {
            throw new Fault(instruction.origin(), instruction.op() + " cannot be erased on its own");
        }
        if (instruction.id() != 0 && !instruction.unused()) {
            throw new Fault(
                    instruction.origin(),
                    instruction + " cannot be erased while "
                            + instruction
                                    .users()
                                    .getFirstOptional()
                                    .map(Instruction::toString)
                                    .orElse("it is a result's type and that")
                            + " uses it");
        }
        erase(instruction);
    }

    /** Takes out an instruction with all that only describes it. Its real users must be on their way out too. */
    void erase(Instruction instruction) {
        dropMentions(instruction);
        edits.erase(instruction);
    }

    void dropMentions(Instruction instruction) {
        int id = instruction.id();
        if (id != 0) {
            Uses uses = module.uses();
            for (int slot = uses.first(id); slot != Uses.END; ) {
                if (uses.isMention(slot)) {
                    dropMention(uses.user(slot), uses.position(slot), instruction);
                    slot = uses.first(id);
                } else {
                    slot = uses.next(slot);
                }
            }
        }
    }

    private void dropMention(Instruction user, int position, Instruction gone) {
        if (user instanceof OpEntryPoint) {
            int last = user.wordCount() - 1;
            for (int at = position; at < last; at++) {
                user.setWord(at, user.word(at + 1));
            }
            user.truncate(last);
            edits.announcer.changed(user);
        } else if (user instanceof OpExtInst record && record.function() == null) {
            Instruction none =
                    edits.makeValue(Op.ExtInst, record.word(1), record.word(OpExtInst.SET), DebugInfo.INFO_NONE);
            module.insert(Section.DECLARATIONS, none, record);
            edits.announcer.added(none);
            edits.set(record, position, none.id());
        } else if (user instanceof OpExtInst record && record.number() == DebugInfo.VALUE && isPlainValue(gone)) {
            // Without the record a debugger would go on showing the value before.
            edits.set(record, position, edits.declarations.undefined(gone.word(1)));
        } else {
            edits.erase(user);
        }
    }

    private static boolean isPlainValue(Instruction value) {
        return Objects.requireNonNull(value.type()).plainData();
    }
}
