package org.shaderules.spirv.grammar;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The way into the grammar. Everything reached from here may be shared between threads. */
public final class Grammar {
    private static final InstructionSet CORE = new InstructionSet("core", null);
    private static final Map<String, InstructionSet> EXTENDED = new HashMap<>();

    private Grammar() {}

    public static InstructionSet core() {
        return CORE;
    }

    /** Null for an opcode newer than the grammar. */
    public static @Nullable Opcode opcode(int number) {
        return CORE.opcode(number);
    }

    /** By its name, such as {@code OpLoad}, or an alias. */
    public static @Nullable Opcode opcode(String name) {
        return CORE.opcode(name);
    }

    /** A kind of the core grammar, such as {@code Decoration}. */
    public static OperandKind kind(String name) {
        return CORE.kind(name);
    }

    /** The set that an {@code OpExtInstImport} of this name brings in; null when the grammar has none. */
    public static @Nullable InstructionSet extendedSet(String importName) {
        String table = tableOf(importName);
        if (table == null) {
            return null;
        }
        synchronized (EXTENDED) {
            InstructionSet set = EXTENDED.get(table);
            if (set == null) {
                set = new InstructionSet(table, CORE);
                EXTENDED.put(table, set);
            }
            return set;
        }
    }

    private static @Nullable String tableOf(String importName) {
        // These sets only ever grow, and end their name with a revision.
        String family = importName.substring(0, importName.lastIndexOf('.') + 1);
        return switch (family) {
            case "NonSemantic.Shader.DebugInfo." -> "nonsemantic.shader.debuginfo";
            case "NonSemantic.ClspvReflection." -> "nonsemantic.clspvreflection";
            case "NonSemantic.VkspReflection." -> "nonsemantic.vkspreflection";
            default -> tableOfExactName(importName);
        };
    }

    private static @Nullable String tableOfExactName(String importName) {
        return switch (importName) {
            case "GLSL.std.450" -> "glsl.std.450";
            case "OpenCL.std" -> "opencl.std.100";
            case "DebugInfo" -> "debuginfo";
            case "OpenCL.DebugInfo.100" -> "opencl.debuginfo.100";
            case "NonSemantic.DebugPrintf" -> "nonsemantic.debugprintf";
            case "NonSemantic.DebugBreak" -> "nonsemantic.debugbreak";
            case "SPV_AMD_gcn_shader" -> "spv-amd-gcn-shader";
            case "SPV_AMD_shader_ballot" -> "spv-amd-shader-ballot";
            case "SPV_AMD_shader_explicit_vertex_parameter" -> "spv-amd-shader-explicit-vertex-parameter";
            case "SPV_AMD_shader_trinary_minmax" -> "spv-amd-shader-trinary-minmax";
            case "TOSA.001000.1" -> "tosa.001000.1";
            case "Arm.MotionEngine.100" -> "arm.motion-engine.100";
            default -> null;
        };
    }
}
