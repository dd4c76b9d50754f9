package org.shaderules.spirv;

import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * The components of a vector, each traced back through the instructions that only moved it, and the ways in which one
 * instruction could gather them.
 */
public final class Components {
    private static final int LONGEST_TRACE = 8;

    private final Gathering vector;
    /** Each is a scalar, or a component of a vector. */
    private final MutableList<Part> origins;
    /** For each, a scalar that exists and equals it, if one was met. */
    private final @Nullable Instruction[] scalars;

    private Components(Gathering vector, int size) {
        this.vector = vector;
        origins = FastList.newList(size);
        scalars = new Instruction[size];
    }

    static @Nullable Components of(Gathering vector) {
        if (!(vector.type() instanceof OpTypeVector type) || !type.numeric()) {
            return null;
        }
        Components components = new Components(vector, type.size());
        for (int index = 0; index < type.size(); index++) {
            Part first = Part.of(vector, index).earlier();
            if (first == null) {
                return null;
            }
            components.trace(index, first);
        }
        return components;
    }

    private void trace(int index, Part first) {
        Part origin = first;
        Part next = first;
        for (int steps = 0; steps < LONGEST_TRACE && next != null && isInAVector(next); steps++) {
            origin = next;
            scalars[index] = origin.whole() ? origin.value() : scalars[index];
            next = origin.earlier();
        }
        origins.add(origin);
    }

    private static boolean isInAVector(Part part) {
        return part.whole() || (part.path().size() == 1 && part.value().type() instanceof OpTypeVector);
    }

    /** Whether every component is a constant. */
    public boolean constant() {
        return origins.allSatisfy(
                origin -> origin.whole() ? origin.value().constant() : origin.value() instanceof OpConstantNull);
    }

    /** The vector of the same type that has just these components, if there is one. */
    public @Nullable Instruction whole() {
        Instruction first = origins.getFirst().value();
        return first.type() == vector.type() && runsThrough(0) ? first : null;
    }

    /** Whether the components from {@code start} on begin with all of one vector, in order. */
    private boolean runsThrough(int start) {
        Instruction source = origins.get(start).value();
        int size = origins.get(start).whole() ? 0 : source.typeAt(1).size();
        for (int index = 0; index < size; index++) {
            Part origin = start + index < origins.size() ? origins.get(start + index) : null;
            if (origin == null || origin.value() != source || origin.path().get(0) != index) {
                return false;
            }
        }
        return size > 0;
    }

    /** Operands for an OpCompositeConstruct: scalars and whole vectors that exist. Null if some component has neither. */
    public @Nullable ListIterable<Instruction> constituents() {
        MutableList<Instruction> pieces = FastList.newList(origins.size());
        for (int index = 0; index < origins.size(); ) {
            Instruction piece = runsThrough(index) ? origins.get(index).value() : scalars[index];
            if (piece == null) {
                return null;
            }
            pieces.add(piece);
            index += piece.typeAt(1).size();
        }
        return pieces.size() > 1 ? pieces : null;
    }

    /** Whether there are {@link #constituents}, and none of them was extracted from a vector only to be one. */
    public boolean constructible() {
        ListIterable<Instruction> pieces = constituents();
        return pieces != null && pieces.allSatisfy(piece -> origins.anySatisfy(origin -> origin.value() == piece));
    }

    /** Whether the instruction is already the OpCompositeConstruct of the {@link #constituents}. */
    public boolean constructed() {
        return vector instanceof OpCompositeConstruct construct
                && construct.constituents().equals(constituents());
    }

    /** The vectors that components come from, each once. */
    public ListIterable<Instruction> vectors() {
        return origins.reject(Part::whole).collect(Part::value).distinct();
    }

    /** The components that come from no vector, each once. */
    public ListIterable<Instruction> looseScalars() {
        return origins.select(Part::whole).collect(Part::value).distinct();
    }

    /** Whether one OpVectorShuffle can pick them, from two vectors or from one and a vector of constants. */
    public boolean shuffleable() {
        ListIterable<Instruction> loose = looseScalars();
        int vectors = vectors().size();
        return vectors > 0 && loose.allSatisfy(Instruction::constant) && vectors + Math.min(1, loose.size()) <= 2;
    }

    /** Whether the instruction is already an OpVectorShuffle of nothing but the {@link #vectors} and constants. */
    public boolean shuffled() {
        return vector instanceof OpVectorShuffle shuffle && isOrigin(shuffle.vector1()) && isOrigin(shuffle.vector2());
    }

    private boolean isOrigin(Instruction operand) {
        return operand.constant() || vectors().contains(operand);
    }

    /** The place of each component, counting through the {@link #vectors} and then the {@link #looseScalars}. */
    public IntList picks() {
        ListIterable<Instruction> sources = FastList.newList(vectors()).withAll(looseScalars());
        return origins.collectInt(origin -> {
            long before = sources.takeWhile(source -> source != origin.value())
                    .sumOfInt(source -> source.typeAt(1).size());
            return (int) before + (origin.whole() ? 0 : origin.path().get(0));
        });
    }
}
