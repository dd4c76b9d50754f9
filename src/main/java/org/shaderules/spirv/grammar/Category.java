package org.shaderules.spirv.grammar;

/** How the words of an operand are to be read. */
public enum Category {
    RESULT_TYPE,
    RESULT,
    /** Any other id. */
    ID,
    INTEGER,
    FLOAT,
    STRING,
    /** A number as wide as the result type, or as the selector of an {@code OpSwitch}. */
    TYPED_NUMBER,
    /** The number of an instruction in an extended set, whose operands follow. */
    EXTENDED_OPCODE,
    /** The opcode inside an {@code OpSpecConstantOp}, whose operands follow. */
    SPECIALIZED_OPCODE,
    /** Two operands that repeat together. */
    PAIR,
    /** One enumerant, then its parameters. */
    VALUE_ENUM,
    /** A mask of enumerants, then the parameters of each, lowest bit first. */
    BIT_ENUM;

    static Category of(String kind, String khronosCategory) {
        return switch (kind) {
            case "IdResultType" -> RESULT_TYPE;
            case "IdResult" -> RESULT;
            case "LiteralInteger" -> INTEGER;
            case "LiteralFloat" -> FLOAT;
            case "LiteralString" -> STRING;
            case "LiteralContextDependentNumber" -> TYPED_NUMBER;
            case "LiteralExtInstInteger" -> EXTENDED_OPCODE;
            case "LiteralSpecConstantOpInteger" -> SPECIALIZED_OPCODE;
            default ->
                switch (khronosCategory) {
                    case "Id" -> ID;
                    case "Composite" -> PAIR;
                    case "ValueEnum" -> VALUE_ENUM;
                    case "BitEnum" -> BIT_ENUM;
                    default -> throw new IllegalArgumentException("no way to read operands of kind " + kind);
                };
        };
    }
}
