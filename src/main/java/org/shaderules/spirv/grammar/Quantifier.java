package org.shaderules.spirv.grammar;

/** How often an operand occurs. */
public enum Quantifier {
    ONE,
    OPTIONAL,
    ANY;

    static Quantifier of(String sign) {
        return switch (sign) {
            case "?" -> OPTIONAL;
            case "*" -> ANY;
            default -> ONE;
        };
    }
}
