package org.shaderules.source;

/**
 * What rewriting needs to know of a builtin function. The masks have a bit for each argument, the first lowest.
 *
 * @param outputs the arguments that it writes: {@code out} and {@code inout}
 * @param inputs those of the outputs that it also reads
 * @param constants the arguments that must be constant expressions
 */
public record Builtin(String name, Effect effect, int outputs, int inputs, int constants) {
    /** GLSL's call through a subroutine uniform, which is its first argument. */
    public static final Builtin SUBROUTINE = unknown("subroutine");

    /** A function we know nothing of: it may write memory, and each argument that can be written. */
    public static Builtin unknown(String name) {
        return new Builtin(name, Effect.WRITES, -1, -1, 0);
    }

    public boolean isUnknown() {
        return outputs == -1;
    }

    public Mode mode(int argument) {
        return !has(outputs, argument) ? Mode.IN : has(inputs, argument) ? Mode.INOUT : Mode.OUT;
    }

    public boolean needsConstant(int argument) {
        return has(constants, argument);
    }

    private static boolean has(int mask, int argument) {
        return (mask >>> Math.min(argument, 31) & 1) != 0;
    }
}
