package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;

/** Memory, and the pointer to it. */
public final class OpVariable extends Instruction {
    public static final int STORAGE_CLASS = 3;
    public static final int INITIALIZER = 4;

    // Storage classes.
    public static final int PRIVATE = 6;
    public static final int FUNCTION = 7;

    private static final int HELPER_INVOCATION = 23;

    OpVariable() {}

    public String storageClass() {
        return enumerantAt("StorageClass", STORAGE_CLASS);
    }

    public @Nullable Instruction initializer() {
        return wordCount() > INITIALIZER ? operandAt(INITIALIZER) : null;
    }

    /** Whether it belongs to a function. */
    public boolean local() {
        return function != null;
    }

    /** The type of what it holds. */
    public Type pointee() {
        return operandAt(1, OpTypePointer.class, "a pointer type").pointee();
    }

    /** Its OpName, or else its id. */
    public String name() {
        return nameOrId();
    }

    /** Its descriptor set, or -1. */
    public int descriptorSet() {
        return decorationValue("DescriptorSet");
    }

    /** Its binding, or -1. */
    public int binding() {
        return decorationValue("Binding");
    }

    /** Its location, or -1. */
    public int location() {
        return decorationValue("Location");
    }

    /** Whether it is the built-in of this name, such as {@code Position}, or a block that has it as a member. */
    public boolean holdsBuiltIn(String name) {
        Enumerant builtIn = Grammar.kind("BuiltIn").enumerant(name);
        return builtIn != null && (decorationValue("BuiltIn") == builtIn.number() || builtInMember(name) >= 0);
    }

    /** Which member of its block is the built-in of this name; -1 if none is. */
    public int builtInMember(String name) {
        Enumerant builtIn = Grammar.kind("BuiltIn").enumerant(name);
        for (OpMemberDecorate member : pointee().memberDecorations("BuiltIn")) {
            if (builtIn != null && member.word(member.wordCount() - 1) == builtIn.number()) {
                return member.member();
            }
        }
        return -1;
    }

    @Override
    String operandNames() {
        return ",,storageClass,initializer";
    }

    /** Whether no other invocation reads or writes it between barriers. */
    public boolean unshared() {
        return local() || word(STORAGE_CLASS) == PRIVATE || storageClass().equals("Output");
    }

    /** Whether it holds the same for as long as an invocation runs. */
    public boolean unchanging() {
        return switch (storageClass()) {
            case "UniformConstant", "PushConstant" -> true;
            case "Uniform" -> !Pointers.element(pointee()).hasDecoration("BufferBlock") && !hasDecoration("Aliased");
            case "Input" -> module().annotations().decorations(id(), "BuiltIn").noneSatisfy(this::mayChange);
            default -> false;
        };
    }

    /** Whether it is a buffer that is declared read-only, and not coherent. Another binding may still write its memory. */
    public boolean readOnlyBuffer() {
        Type block = Pointers.element(pointee());
        return block instanceof OpTypeStruct
                && (hasDecoration("NonWritable")
                        || block.memberDecorations("NonWritable").size() == block.size())
                && !hasDecoration("Coherent")
                && !module().annotations().anyCoherentMember();
    }

    /** A demotion makes a helper, and tracing a ray may move an invocation to another subgroup. */
    private boolean mayChange(OpDecorate builtIn) {
        return builtIn.word(builtIn.wordCount() - 1) == HELPER_INVOCATION
                || module().declares("RayTracingKHR")
                || module().declares("RayTracingNV");
    }
}
