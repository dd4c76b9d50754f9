package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpConstant;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.Words;

/**
 * No index of a logical pointer may be a negative constant, even in code that never runs, and any verb that replaces a
 * value can make one. An unsigned constant with the same bits is allowed, and means the same: every index is read as signed.
 */
final class NegativeIndexes {
    private static final int NO_INDEX = Integer.MAX_VALUE;

    private NegativeIndexes() {}

    /** The last word of a narrow signed constant is filled with its sign too. */
    static boolean isNegative(@Nullable Instruction value) {
        return value instanceof OpConstant
                && value.word(value.wordCount() - 1) < 0
                && value.typeAt(1).signed();
    }

    /** Reads only words, so that inlining need not open the bodies that have none. */
    static boolean anyIn(Body body, SpirvModule module) {
        int[] words = body.words();
        for (int at = body.from(); at < body.to(); at += Words.count(words[at])) {
            for (int position = firstIndex(Words.opcode(words[at])); position < Words.count(words[at]); position++) {
                if (isNegative(module.knownDefinition(words[at + position]))) {
                    return true;
                }
            }
        }
        return false;
    }

    static void makeUnsigned(Edits edits) {
        Uses uses = edits.module.uses();
        for (Instruction constant : edits.module.section(Section.DECLARATIONS)) {
            for (int slot = isNegative(constant) ? uses.first(constant.id()) : Uses.END, next;
                    slot != Uses.END;
                    slot = next) {
                next = uses.next(slot);
                Instruction user = uses.user(slot);
                if (uses.position(slot) >= firstIndex(user.opcode())
                        && user.typeAt(1).logicalPointer()) {
                    edits.set(user, uses.position(slot), unsigned(edits, constant));
                }
            }
        }
    }

    private static int unsigned(Edits edits, Instruction constant) {
        int typeId = edits.declarations.find(Op.TypeInt, constant.typeAt(1).bits(), 0);
        Type type = (Type) Objects.requireNonNull(edits.module.knownDefinition(typeId));
        IntArrayList words = IntArrayList.newListWith(typeId);
        words.addAll(Literals.words(
                type, Objects.requireNonNull(constant.constantValue()).longValue()));
        return edits.declarations.find(Op.Constant, words.toArray());
    }

    /** A base type and an element, where the opcode has them, come before the indexes. */
    private static int firstIndex(int opcode) {
        return switch (opcode) {
            case Op.AccessChain, Op.InBoundsAccessChain -> Pointers.FIRST_INDEX;
            case Op.PtrAccessChain,
                    Op.InBoundsPtrAccessChain,
                    Op.UntypedAccessChainKHR,
                    Op.UntypedInBoundsAccessChainKHR -> Pointers.FIRST_INDEX + 1;
            case Op.UntypedPtrAccessChainKHR, Op.UntypedInBoundsPtrAccessChainKHR -> Pointers.FIRST_INDEX + 2;
            default -> NO_INDEX;
        };
    }
}
