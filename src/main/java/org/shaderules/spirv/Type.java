package org.shaderules.spirv;

import java.util.function.Predicate;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;

/** Any instruction that declares a type. */
public abstract class Type extends Instruction {
    private static final int WIDTH = 2;
    private static final int MOST_COMPONENTS = 16;

    private @Nullable Boolean plainData;

    Type() {}

    /** Its OpName, or else its id. */
    public final String name() {
        return nameOrId();
    }

    /** Whether a function's variable or a struct can hold it. */
    public final boolean storable() {
        return !opaque() && !storageOnly() && !logicalPointer();
    }

    /** The scalar of a scalar, vector or matrix; otherwise null. */
    public final @Nullable Type scalar() {
        Type column = opcode() == Op.TypeMatrix ? typeAt(2) : this;
        Type scalar = column.opcode() == Op.TypeVector ? column.typeAt(2) : column;
        return scalar.opcode() >= Op.TypeBool && scalar.opcode() <= Op.TypeFloat ? scalar : null;
    }

    /** Whether its scalar is a float. */
    public final boolean floating() {
        return scalar() instanceof OpTypeFloat;
    }

    /** Whether its scalar is an integer. */
    public final boolean integer() {
        return scalar() instanceof OpTypeInt;
    }

    /** Whether its scalar is a signed integer. */
    public final boolean signed() {
        return scalar() instanceof OpTypeInt integer && integer.signedness() != 0;
    }

    /** Whether its scalar is an unsigned integer. */
    public final boolean unsigned() {
        return integer() && !signed();
    }

    /** Whether its scalar is a truth value. */
    public final boolean bool() {
        return scalar() instanceof OpTypeBool;
    }

    /** The width of its scalar: 1 for a truth value, and 0 if it has no scalar. */
    public final int bits() {
        Type scalar = scalar();
        if (scalar == null) {
            return 0;
        }
        return scalar instanceof OpTypeBool ? 1 : scalar.word(WIDTH);
    }

    /** Whether it is a scalar or vector of truth values, integers or IEEE floats, of at most 64 bits each. */
    public final boolean numeric() {
        Type scalar = scalar();
        return scalar != null
                && opcode() != Op.TypeMatrix
                && bits() <= Long.SIZE
                && (scalar == this || (size() > 0 && size() <= MOST_COMPONENTS))
                && !(scalar instanceof OpTypeFloat && scalar.wordCount() > WIDTH + 1);
    }

    /** How many components, columns, elements or members it has: 1 for a scalar, and -1 if no constant says. */
    public final int size() {
        return switch (opcode()) {
            case Op.TypeBool, Op.TypeInt, Op.TypeFloat -> 1;
            case Op.TypeVector, Op.TypeMatrix -> word(3);
            case Op.TypeStruct -> wordCount() - 2;
            case Op.TypeArray -> {
                Number length = operandAt(3).constantValue();
                yield length == null || length.longValue() != length.intValue() ? -1 : length.intValue();
            }
            default -> -1;
        };
    }

    /** The type of one component, column, element or member; null if it has no such part. */
    public final @Nullable Type part(int index) {
        return switch (opcode()) {
            case Op.TypeStruct -> index >= 0 && index < size() ? typeAt(2 + index) : null;
            case Op.TypeVector,
                    Op.TypeMatrix,
                    Op.TypeArray,
                    Op.TypeRuntimeArray,
                    Op.TypeCooperativeMatrixKHR,
                    Op.TypeCooperativeMatrixNV,
                    Op.TypeVectorIdEXT -> typeAt(2);
            default -> null;
        };
    }

    /** Each OpMemberDecorate that gives one of its members the decoration with this name. */
    public final ListIterable<OpMemberDecorate> memberDecorations(String decoration) {
        MutableList<OpMemberDecorate> found = FastList.newList(0);
        Uses uses = module().uses();
        for (int slot = uses.first(id()); slot != Uses.END; slot = uses.next(slot)) {
            if (uses.user(slot) instanceof OpMemberDecorate member
                    && member.decoration().equals(decoration)) {
                found.add(member);
            }
        }
        return found;
    }

    /** What a pointer points to; otherwise null. */
    public @Nullable Type pointee() {
        return null;
    }

    /** A pointer's storage class, such as {@code Function}; otherwise null. */
    public @Nullable String storageClass() {
        return null;
    }

    /** Whether it is an image, a sampler or the like, or is made of any. No phi may carry such a value. */
    public final boolean opaque() {
        return isMadeOf(part -> switch (part.opcode()) {
            case Op.TypeImage, Op.TypeSampler, Op.TypeSampledImage, Op.TypeAccelerationStructureKHR -> true;
            default -> false;
        });
    }

    /** Whether it holds small numbers that the module's capabilities let it only load, store and convert. */
    public final boolean storageOnly() {
        return isMadeOf(part -> {
            boolean number =
                    part instanceof OpTypeInt || (part instanceof OpTypeFloat && part.wordCount() == WIDTH + 1);
            return number
                    && part.word(WIDTH) < Integer.SIZE
                    && !module().declares((part instanceof OpTypeInt ? "Int" : "Float") + part.word(WIDTH));
        });
    }

    /** Whether it is a pointer that has no address to hold. */
    public final boolean logicalPointer() {
        return (this instanceof OpTypePointer || this instanceof OpTypeUntypedPointerKHR)
                && module().structured()
                && !enumerantAt("StorageClass", 2).equals("PhysicalStorageBuffer");
    }

    /** Whether its values can be undefined, and be carried by phis, whatever the module's capabilities. */
    public final boolean plainData() {
        if (plainData == null) {
            plainData = !storageOnly()
                    && !isMadeOf(part -> switch (part.opcode()) {
                        case Op.TypeBool,
                                Op.TypeInt,
                                Op.TypeVector,
                                Op.TypeMatrix,
                                Op.TypeArray,
                                Op.TypeStruct,
                                Op.TypeCooperativeMatrixKHR,
                                Op.TypeCooperativeMatrixNV,
                                Op.TypeVectorIdEXT -> false;
                        case Op.TypeFloat -> !part.numeric();
                        case Op.TypePointer -> part.logicalPointer();
                        default -> true;
                    });
        }
        return plainData;
    }

    private boolean isMadeOf(Predicate<Type> test) {
        MutableList<Type> parts = FastList.newListWith(this);
        MutableSet<Type> met = UnifiedSet.newSet();
        for (int index = 0; index < parts.size(); index++) {
            Type part = parts.get(index);
            if (test.test(part)) {
                return true;
            }
            for (int position = 2; position < part.endOfParts(); position++) {
                if (met.add(part.typeAt(position))) {
                    parts.add(part.typeAt(position));
                }
            }
        }
        return false;
    }

    private int endOfParts() {
        return switch (opcode()) {
            case Op.TypeStruct -> wordCount();
            case Op.TypeVector, Op.TypeMatrix, Op.TypeArray, Op.TypeRuntimeArray -> 3;
            default -> 0;
        };
    }
}
