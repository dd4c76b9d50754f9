package org.shaderules.spirv;

import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;

/** Any instruction that declares a type. */
public abstract class Type extends Instruction {
    private static final int WIDTH = 2;

    Type() {}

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
