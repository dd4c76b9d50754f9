package org.shaderules.spirv;

import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;

/** What running an instruction can do, and what its result depends on. */
public enum Effect {
    /** The result follows from the operands alone, and any operands are safe. */
    TOTAL,
    /** The result follows from the operands alone, but some operands make the behaviour undefined. */
    PARTIAL,
    /** The result also depends on memory. */
    READS,
    /** The result depends on which other invocations run it too, as with derivatives and subgroup operations. */
    CONVERGENT,
    /** It writes memory, and does nothing else. */
    WRITES,
    /** Barriers, atomics, calls, volatile accesses, whatever gives the module its structure, and all that is unknown. */
    ANYTHING;

    /** Aligned and Nontemporal. The other memory operands take part in the memory model. */
    private static final int PLAIN_ACCESS = 2 | 4;

    /** The image operands from MakeTexelAvailable to VolatileTexel. */
    private static final int ORDERED_TEXEL = 0xF00;

    private static final int MODF = 35;
    private static final int FREXP = 51;
    private static final int FIRST_INTERPOLATION = 76;
    private static final int LAST_INTERPOLATION = 78;
    private static final int LAST_OF_GLSL = 81;

    /** By opcode; filled as opcodes are met. Threads may race, but to the same value. */
    private static final Effect[] OF_CORE = new Effect[Op.PtrDiff + 1];

    static Effect of(Instruction instruction) {
        int opcode = instruction.opcode();
        return switch (opcode) {
            case Op.Load -> isPlain(instruction, 3, 4) ? READS : ANYTHING;
            case Op.Store -> isPlain(instruction, 1, 3) ? WRITES : ANYTHING;
            case Op.ImageRead, Op.ImageSparseRead ->
                instruction.module().annotations().anyVolatile()
                                || (instruction.wordCount() > 5 && (instruction.word(5) & ORDERED_TEXEL) != 0)
                        ? ANYTHING
                        : READS;
            case Op.ExtInst -> ofExtended((OpExtInst) instruction);
            default -> {
                if (opcode >= OF_CORE.length) {
                    yield ofOpcode(opcode);
                }
                if (OF_CORE[opcode] == null) {
                    OF_CORE[opcode] = ofOpcode(opcode);
                }
                yield OF_CORE[opcode];
            }
        };
    }

    private static boolean isPlain(Instruction access, int pointerPosition, int maskPosition) {
        boolean marked = access.wordCount() > maskPosition && (access.word(maskPosition) & ~PLAIN_ACCESS) != 0;
        return !marked
                && !(access.module().annotations().anyVolatile()
                        && Pointers.mayBeVolatile(access.operandAt(pointerPosition)));
    }

    private static Effect ofExtended(OpExtInst instruction) {
        int number = instruction.number();
        return switch (instruction.set()) {
            case "GLSL.std.450" -> {
                if (number >= FIRST_INTERPOLATION && number <= LAST_INTERPOLATION) {
                    yield CONVERGENT;
                }
                yield number == MODF || number == FREXP ? WRITES : number <= LAST_OF_GLSL ? TOTAL : ANYTHING;
            }
            case "SPV_AMD_shader_trinary_minmax" -> TOTAL;
            case "SPV_AMD_shader_ballot", "SPV_AMD_shader_explicit_vertex_parameter" -> CONVERGENT;
            default -> ANYTHING;
        };
    }

    private static Effect ofOpcode(int opcode) {
        return switch (opcode) {
            case Op.Undef, Op.Nop, Op.CompositeConstructReplicateEXT -> TOTAL;
            case Op.UDiv,
                    Op.SDiv,
                    Op.UMod,
                    Op.SRem,
                    Op.SMod,
                    Op.ConvertFToU,
                    Op.ConvertFToS,
                    Op.VectorExtractDynamic,
                    Op.VectorInsertDynamic,
                    Op.Phi,
                    Op.AccessChain,
                    Op.InBoundsAccessChain,
                    Op.PtrAccessChain,
                    Op.InBoundsPtrAccessChain,
                    Op.UntypedAccessChainKHR,
                    Op.UntypedInBoundsAccessChainKHR,
                    Op.ImageTexelPointer,
                    Op.ArrayLength,
                    Op.PtrEqual,
                    Op.PtrNotEqual,
                    Op.PtrDiff,
                    Op.SampledImage,
                    Op.Image,
                    Op.ImageQueryFormat,
                    Op.ImageQueryOrder,
                    Op.ImageQuerySizeLod,
                    Op.ImageQuerySize,
                    Op.ImageQueryLevels,
                    Op.ImageQuerySamples,
                    Op.ImageSparseTexelsResident,
                    Op.CooperativeMatrixLengthKHR,
                    Op.CooperativeMatrixLengthNV,
                    Op.ConvertUToAccelerationStructureKHR -> PARTIAL;
            case Op.ImageSampleExplicitLod,
                    Op.ImageSampleDrefExplicitLod,
                    Op.ImageSampleProjExplicitLod,
                    Op.ImageSampleProjDrefExplicitLod,
                    Op.ImageFetch,
                    Op.ImageSparseSampleExplicitLod,
                    Op.ImageSparseSampleDrefExplicitLod,
                    Op.ImageSparseFetch,
                    Op.FragmentMaskFetchAMD,
                    Op.FragmentFetchAMD -> READS;
            // With an AMD extension a gather takes its level from derivatives.
            case Op.ImageGather,
                    Op.ImageDrefGather,
                    Op.ImageSparseGather,
                    Op.ImageSparseDrefGather,
                    Op.ImageSampleImplicitLod,
                    Op.ImageSampleDrefImplicitLod,
                    Op.ImageSampleProjImplicitLod,
                    Op.ImageSampleProjDrefImplicitLod,
                    Op.ImageSparseSampleImplicitLod,
                    Op.ImageSparseSampleDrefImplicitLod,
                    Op.ImageQueryLod,
                    Op.IsHelperInvocationEXT,
                    Op.CooperativeMatrixMulAddKHR,
                    Op.CooperativeMatrixMulAddNV -> CONVERGENT;
            case Op.GroupAsyncCopy, Op.UntypedGroupAsyncCopyKHR, Op.GroupWaitEvents, Op.CooperativeMatrixReduceNV ->
                ANYTHING;
            default -> ofGrammarClass(opcode);
        };
    }

    /** Beyond the core opcodes a class is no promise, so only those that can have no effect are believed. */
    private static Effect ofGrammarClass(int opcode) {
        Opcode known = Grammar.opcode(opcode);
        if (known == null || !known.hasResultType()) {
            return ANYTHING;
        }
        boolean core = opcode <= Op.PtrDiff;
        return switch (known.grammarClass()) {
            case "Arithmetic" -> core ? TOTAL : PARTIAL;
            case "Bit", "Relational_and_Logical", "Conversion", "Composite" -> core ? TOTAL : ANYTHING;
            case "Constant-Creation" -> TOTAL;
            case "Derivative", "Non-Uniform" -> CONVERGENT;
            case "Group" -> known.name().endsWith("INTEL") ? ANYTHING : CONVERGENT;
            default -> ANYTHING;
        };
    }
}
