package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.shaderules.spirv.Components;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Evaluation;
import org.shaderules.spirv.Gathering;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpCompositeConstruct;
import org.shaderules.spirv.OpCompositeExtract;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.Operation;
import org.shaderules.spirv.Part;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Value;

/**
 * Builders for what an instruction is known to equal. Each looks at the instruction afresh, since an edit far back in
 * its operands is not reported, and gives the instruction itself if it no longer has that form.
 */
public final class Folds {
    private Folds() {}

    /** The constant that an operation computes. */
    public static Value evaluated(Operation operation) {
        Evaluation result = operation.evaluation();
        return result == null
                ? operation
                : Builders.constantBits(operation.typeAt(1), result.bits().toArray());
    }

    /** An extraction from the {@link OpCompositeExtract#source source}, or that value itself. */
    public static Value fromSource(OpCompositeExtract extract) {
        Part source = extract.source();
        if (source == null) {
            return extract;
        }
        return source.whole()
                ? source.value()
                : Builders.op("OpCompositeExtract", extract.typeAt(1), source.value(), source.path());
    }

    /** The constant that has a gathering's parts. */
    public static Value asConstant(Gathering gathering) {
        Components components = gathering.origins();
        if (components != null && components.constant()) {
            return Builders.constantBits(gathering.typeAt(1), bitsOf(components));
        }
        boolean oneEach = gathering.ofConstants() && !(gathering.type() instanceof OpTypeVector);
        return oneEach
                ? Builders.op(
                        "OpConstantComposite", gathering.typeAt(1), ((OpCompositeConstruct) gathering).constituents())
                : gathering;
    }

    /** What is left in a vector of constants is null, and so zero. */
    private static long[] bitsOf(Components components) {
        LongArrayList sources = new LongArrayList();
        components
                .vectors()
                .each(vector -> sources.addAll(new long[vector.typeAt(1).size()]));
        components
                .looseScalars()
                .each(scalar -> sources.addAll(Objects.requireNonNull(((Constant) scalar).componentBits())));
        return Arrays.stream(components.picks().toArray())
                .mapToLong(sources::get)
                .toArray();
    }

    /** The vector that has just a gathering's components. */
    public static Value asWhole(Gathering gathering) {
        Components components = gathering.origins();
        Instruction whole = components == null ? null : components.whole();
        return whole == null ? gathering : whole;
    }

    /** One OpCompositeConstruct, straight from where a vector's components began. */
    public static Value asConstruct(Gathering gathering) {
        Components components = gathering.origins();
        ListIterable<Instruction> pieces = components == null ? null : components.constituents();
        return pieces == null ? gathering : Builders.op("OpCompositeConstruct", gathering.typeAt(1), pieces);
    }

    /** One OpVectorShuffle, straight from where a vector's components began. */
    public static Value asShuffle(Gathering gathering) {
        Components components = gathering.origins();
        if (components == null || !components.shuffleable()) {
            return gathering;
        }
        Type type = gathering.typeAt(1);
        ListIterable<Instruction> loose = components.looseScalars();
        Value second = components.vectors().getLast();
        if (loose.notEmpty()) {
            Object[] padded = new Object[type.size()];
            Arrays.setAll(padded, index -> loose.get(index % loose.size()));
            second = Builders.op("OpConstantComposite", type, padded);
        }
        return Builders.op("OpVectorShuffle", type, components.vectors().getFirst(), second, components.picks());
    }
}
