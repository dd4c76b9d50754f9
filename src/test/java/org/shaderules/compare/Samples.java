package org.shaderules.compare;

/** Shaders for the tests of comparing. */
public final class Samples {
    private Samples() {}

    /** A fragment shader whose {@code main} calls each of some functions once. */
    public static String calling(int functions) {
        StringBuilder text = new StringBuilder("#version 450\nlayout(location = 0) out float sum;\n");
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < functions; i++) {
            text.append("float f%d() { return %d.0; }\n".formatted(i, i));
            calls.append("sum += f%d();\n".formatted(i));
        }
        return text + "void main() {\n" + calls + "}\n";
    }
}
