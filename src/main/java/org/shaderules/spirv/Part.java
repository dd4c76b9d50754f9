package org.shaderules.spirv;

import java.util.Arrays;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/** What OpCompositeExtract would take from {@code value} at {@code path}; with an empty path, the value itself. */
public record Part(Instruction value, IntList path) {
    private static final int FIRST_OPERAND = 3;
    /** Every link of a chain of inserts asks, so walking all of it would be quadratic. */
    private static final int LONGEST_WALK = 256;

    static Part of(Instruction value, int... path) {
        return new Part(value, IntArrayList.newListWith(path));
    }

    public boolean whole() {
        return path.isEmpty();
    }

    /** The same part, in terms of an operand of {@code value}; null if {@code value} does not say. */
    @Nullable
    Part earlier() {
        if (value instanceof OpCompositeExtract extract) {
            IntArrayList joined = IntArrayList.newList(extract.indexes());
            joined.addAll(path);
            return new Part(extract.composite(), joined);
        } else if (whole() || path.get(0) < 0 || path.get(0) >= sizeOf(value)) {
            return null;
        } else if (value instanceof OpCompositeInsert) {
            return throughInserts();
        } else if (value instanceof OpVectorShuffle shuffle) {
            return componentAmong(
                    List.of(shuffle.vector1(), shuffle.vector2()),
                    shuffle.components().get(path.get(0)));
        } else if (value instanceof OpCompositeConstruct construct && value.type() instanceof OpTypeVector) {
            return componentAmong(construct.constituents(), path.get(0));
        }
        boolean listed = value instanceof OpCompositeConstruct || value instanceof OpConstantComposite;
        return listed ? new Part(value.operandAt(FIRST_OPERAND + path.get(0)), after(1)) : null;
    }

    /** How many parts its words describe; 0 where they and its type disagree. */
    private static int sizeOf(Instruction value) {
        Type type = value.type();
        int size = type == null ? 0 : type.size();
        int listed = value.wordCount() - FIRST_OPERAND;
        if (value instanceof OpVectorShuffle) {
            return listed == size + 2 ? size : 0;
        }
        boolean oneEach = value instanceof OpConstantComposite
                || (value instanceof OpCompositeConstruct && !(type instanceof OpTypeVector));
        return oneEach && listed != size ? 0 : size;
    }

    private @Nullable Part throughInserts() {
        Instruction composite = value;
        for (int steps = 0; steps < LONGEST_WALK && composite instanceof OpCompositeInsert insert; steps++) {
            IntList written = insert.indexes();
            int shared = 0;
            while (shared < Math.min(written.size(), path.size()) && written.get(shared) == path.get(shared)) {
                shared++;
            }
            if (shared == written.size()) {
                return new Part(insert.object(), after(shared));
            } else if (shared == path.size()) {
                break;
            }
            composite = insert.composite();
        }
        return composite == value ? null : new Part(composite, path);
    }

    private static @Nullable Part componentAmong(Iterable<Instruction> pieces, int component) {
        int rest = component;
        for (Instruction piece : pieces) {
            Type type = piece.type();
            if (type == null || rest < 0) {
                return null;
            } else if (rest < type.size()) {
                return type instanceof OpTypeVector ? of(piece, rest) : of(piece);
            }
            rest -= type.size();
        }
        return null;
    }

    private IntList after(int count) {
        return IntArrayList.newListWith(Arrays.copyOfRange(path.toArray(), count, path.size()));
    }
}
