package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpDecorate;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionParameter;
import org.shaderules.spirv.OpMemberDecorate;
import org.shaderules.spirv.OpName;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpTypeVoid;
import org.shaderules.spirv.OpUntypedVariableKHR;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Operands;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Value;
import org.shaderules.spirv.Words;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.OperandKind;
import org.shaderules.spirv.grammar.Strings;

/** The verbs that put what builders describe into the module. */
final class Placements {
    private final Edits edits;

    Placements(Edits edits) {
        this.edits = edits;
    }

    /** See {@link SpirvEditor#replace}. */
    void replace(Instruction old, Value value) {
        if (old.type() != null && !(old.type() instanceof OpTypeVoid)) {
            edits.rewiring.replace(old, () -> placeFor(old, value));
            keepOrder(old);
        } else if (old instanceof Terminator terminator) {
            replaceExit(terminator, value);
        } else {
            new Site(edits, old.function() == null ? null : old).place(value);
            edits.rewiring.eraseUnused(old);
        }
    }

    /** The new code may use {@code old}, so it follows it. */
    private Instruction placeFor(Instruction old, Value value) {
        return new Site(edits, value instanceof Instruction ? null : follower(old)).place(value);
    }

    private void replaceExit(Terminator old, Value value) {
        if (!old.targets().isEmpty()
                || !(new Site(edits, old).place(value) instanceof Terminator exit)
                || !exit.targets().isEmpty()) {
            throw new Fault(
                    old.origin(),
                    "a block's last instruction can be replaced only if both it and the new one leave the function");
        }
        OpFunction function = Objects.requireNonNull(old.function());
        edits.erase(old);
        edits.announcer.changed(function);
    }

    /** See {@link SpirvEditor#before}. */
    Instruction before(Instruction follower, Value... values) {
        return placeAll(new Site(edits, legal(follower)), values);
    }

    /** See {@link SpirvEditor#after}. */
    Instruction after(Instruction leader, Value... values) {
        if (leader instanceof Terminator || leader instanceof Merge) {
            throw new Fault(leader.origin(), "nothing can be put after " + leader.op());
        }
        return placeAll(new Site(edits, follower(leader)), values);
    }

    Instruction placeAll(Site site, Value... values) {
        if (values.length == 0) {
            throw site.fault("there is nothing to put in");
        }
        return FastList.newListWith(values).collect(site::place).getLast();
    }

    /** Where code that uses {@code leader} can first stand; null at module level. */
    private static @Nullable Instruction follower(Instruction leader) {
        OpFunction function = leader instanceof OpFunction itself ? itself : leader.function();
        if (function == null) {
            return null;
        }
        if (leader instanceof OpFunction || leader instanceof OpFunctionParameter) {
            return Functions.afterVariables(function);
        }
        return legal(Objects.requireNonNull(
                leader instanceof Block block ? block.code().first() : leader.next()));
    }

    /** The nearest place that has no phi or variable after it and does not part a merge instruction from its branch. */
    static @Nullable Instruction legal(Instruction follower) {
        Block block = follower.block();
        if (block == null) {
            return follower.function() == null && !(follower instanceof OpFunction) ? null : follower(follower);
        }
        if (follower instanceof Terminator) {
            return Objects.requireNonNullElse(block.merge(), follower);
        }
        Instruction place = follower;
        for (Instruction each = follower; each != null && isLeading(each); each = each.next()) {
            if (each instanceof OpPhi || each instanceof OpVariable || each instanceof OpUntypedVariableKHR) {
                place = Objects.requireNonNull(each.next());
            }
        }
        return place instanceof Terminator ? legal(place) : place;
    }

    private static boolean isLeading(Instruction instruction) {
        return instruction instanceof OpPhi || Functions.isPreamble(instruction);
    }

    /** See {@link SpirvEditor#setOperand(Instruction, String, Object)}. */
    void setOperand(Instruction user, String name, Object operand) {
        int position = Operands.position(user, name);
        if (position != 0) {
            setOperand(user, position, operand);
            return;
        }
        for (Operands.Mask mask : Operands.masks(user)) {
            Enumerant bit = mask.kind().enumerant(name);
            if (bit != null) {
                addToMask(user, mask, bit, operand);
                return;
            }
        }
        if (Operands.fixedPosition(user, name) != user.wordCount()) {
            throw Operands.unknown(user, name);
        }
        if (operand instanceof Value value) {
            splice(user, user.wordCount(), 0, siteFor(user, 0).place(value).id());
            keepOrder(user);
        } else {
            splice(user, user.wordCount(), 0, 0);
            setOperand(user, user.wordCount() - 1, operand);
        }
    }

    private void addToMask(Instruction user, Operands.Mask mask, Enumerant bit, Object operand) {
        Site site = siteFor(user, 0);
        IntArrayList words = new IntArrayList();
        site.needs.meet(bit);
        new Encoder(site, bit, null, site.placeAll(new Object[] {operand}), words).encode();
        splice(user, mask.position(), user.wordCount() > mask.position() ? 1 : 0, mask.bits() | bit.number());
        splice(user, mask.parametersOf(bit), 0, words.toArray());
    }

    /** See {@link SpirvEditor#setOperand(Instruction, int, Object)}. */
    void setOperand(Instruction user, int position, Object operand) {
        if (position < 1 || position >= user.wordCount() || position == Words.resultPosition(user.opcode())) {
            throw new Fault(user.origin(), user + " has no operand at position " + position);
        }
        Site site = siteFor(user, position);
        boolean isId = Arrays.binarySearch(user.idPositions(), position) >= 0 || (position == 1 && user.type() != null);
        if (isId != (operand instanceof Value)) {
            throw site.fault(
                    "that operand of " + user + " must be " + (isId ? "a value, such as constant(1.0)" : "a literal"));
        }
        if (operand instanceof Value value) {
            setValue(user, position, site.place(value));
        } else if (operand instanceof Number number && user instanceof Constant && user.opcode() != Op.SpecConstantOp) {
            splice(user, position, user.wordCount() - position, Literals.words(site, user.typeAt(1), number));
        } else if (operand instanceof Number number) {
            splice(user, position, 1, number.intValue());
        } else {
            setWords(site, user, position, operand.toString());
        }
    }

    private void setValue(Instruction user, int position, Instruction value) {
        if (value instanceof Block) {
            throw new Fault(user.origin(), "setOperand cannot change where control flows");
        }
        edits.rewiring.setOperand(user, position, value.id());
        keepOrder(user);
    }

    private void keepOrder(Instruction edited) {
        if (edited.function() == null) {
            Ordering.repair(edits);
        }
    }

    /** A string, or an enumerant by its name. */
    private void setWords(Site site, Instruction user, int position, String text) {
        OperandKind kind = Operands.kindAt(user, position);
        if (kind.category() == Category.STRING) {
            splice(user, position, Strings.encode(user.stringAt(position)).length, Strings.encode(text));
        } else if (kind.category() == Category.VALUE_ENUM || kind.category() == Category.BIT_ENUM) {
            Enumerant chosen = Encoder.enumerant(site, kind, text);
            site.needs.meet(chosen);
            splice(user, position, 1, chosen.number());
        } else {
            throw site.fault("that operand of " + user + " must be a number");
        }
    }

    /** A phi's value is worked out in the block that it comes from. */
    private Site siteFor(Instruction user, int position) {
        Instruction follower = user instanceof OpPhi && position >= OpPhi.FIRST_PAIR && position % 2 == 1
                ? Objects.requireNonNull(user.blockAt(position + 1).terminator())
                : user;
        return new Site(edits, follower.block() == null || user instanceof OpVariable ? null : legal(follower));
    }

    private void splice(Instruction user, int position, int removed, int... added) {
        IntArrayList tail = IntArrayList.newListWith(added.clone());
        tail.addAll(Arrays.copyOfRange(user.toWords(), position + removed, user.wordCount()));
        user.truncate(position);
        tail.each(user::appendWord);
        edits.announcer.changed(user);
        edits.announcer.usersChanged(user);
        if (user instanceof OpDecorate || user instanceof OpMemberDecorate || user instanceof OpName) {
            edits.announcer.changed(user.operandAt(1));
        }
    }
}
