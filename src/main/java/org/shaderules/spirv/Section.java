package org.shaderules.spirv;

/** The parts of a module, in the order that the specification lays them out. */
public enum Section {
    CAPABILITIES,
    EXTENSIONS,
    IMPORTS,
    MEMORY_MODEL,
    ENTRY_POINTS,
    EXECUTION_MODES,
    SOURCES,
    NAMES,
    PROCESSES,
    DECORATIONS,
    DECLARATIONS,
    /** Each OpFunction, which holds its body, and the line and non-semantic instructions between them. */
    FUNCTIONS;

    /** The first section that can hold the opcode at module level. */
    public static Section of(int opcode) {
        return switch (opcode) {
            case Op.Extension -> EXTENSIONS;
            case Op.ExtInstImport -> IMPORTS;
            case Op.MemoryModel -> MEMORY_MODEL;
            case Op.EntryPoint -> ENTRY_POINTS;
            case Op.ExecutionMode, Op.ExecutionModeId -> EXECUTION_MODES;
            case Op.String, Op.Source, Op.SourceContinued, Op.SourceExtension -> SOURCES;
            case Op.Name, Op.MemberName -> NAMES;
            case Op.ModuleProcessed -> PROCESSES;
            case Op.Decorate,
                    Op.MemberDecorate,
                    Op.DecorationGroup,
                    Op.GroupDecorate,
                    Op.GroupMemberDecorate,
                    Op.DecorateId,
                    Op.DecorateString,
                    Op.MemberDecorateString,
                    Op.AliasDomainDeclINTEL,
                    Op.AliasScopeDeclINTEL,
                    Op.AliasScopeListDeclINTEL -> DECORATIONS;
            case Op.TypeForwardPointer, Op.Line, Op.NoLine -> DECLARATIONS;
            case Op.Function -> FUNCTIONS;
            default -> Words.resultPosition(opcode) == 0 ? CAPABILITIES : DECLARATIONS;
        };
    }
}
