package org.shaderules.spirv;

/** The extended sets that describe the source for debuggers. They number their common instructions alike. */
public enum DebugInfo {
    NONE,
    /** DebugInfo and OpenCL.DebugInfo.100, where a line number is a literal and a DebugFunction names its function. */
    OPENCL,
    /** NonSemantic.Shader.DebugInfo, where every operand is an id. */
    SHADER;

    public static final int INFO_NONE = 0;
    public static final int FUNCTION = 20;
    public static final int LEXICAL_BLOCK = 21;
    public static final int SCOPE = 23;
    public static final int NO_SCOPE = 24;
    public static final int INLINED_AT = 25;
    public static final int DECLARE = 28;
    public static final int VALUE = 29;
    public static final int FUNCTION_DEFINITION = 101;
    public static final int LINE = 103;
    public static final int NO_LINE = 104;

    static DebugInfo importedAs(String name) {
        if (name.startsWith("NonSemantic.Shader.DebugInfo.")) {
            return SHADER;
        }
        return name.equals("OpenCL.DebugInfo.100") || name.equals("DebugInfo") ? OPENCL : NONE;
    }

    /** The set that the module imports under the id {@code set}. */
    public static DebugInfo of(SpirvModule module, int set) {
        return module.knownDefinition(set) instanceof OpExtInstImport imported ? imported.debugInfo() : NONE;
    }
}
