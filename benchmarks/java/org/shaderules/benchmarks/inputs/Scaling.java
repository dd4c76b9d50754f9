package org.shaderules.benchmarks.inputs;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shaderules.oracle.Shader;

/** Compute shaders in which one thing grows. Each has work for every rule set: guards, outputs, aliases and effects. */
enum Scaling {
    /** One helper, called N times. */
    CALLS,
    /** One helper with N guard clauses. */
    RETURNS,
    /** N helpers, each called once. */
    FUNCTIONS,
    /** N helpers, each calling the one before. */
    CHAIN;

    Shader shader(int count, Format format) {
        return format.shader(this + "-" + count, "comp", spelling -> source(count, spelling));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private String source(int count, Spelling spelling) {
        return switch (this) {
            case CALLS -> program(helper(0, guard(7), spelling), repeat(count, i -> call(0, i, spelling)), spelling);
            case RETURNS -> program(helper(0, repeat(count, Scaling::guard), spelling), call(0, 1, spelling), spelling);
            case FUNCTIONS ->
                program(
                        repeat(count, i -> helper(i, guard(i), spelling)),
                        repeat(count, i -> call(i, i, spelling)),
                        spelling);
            case CHAIN ->
                program(
                        repeat(count, i -> helper(i, (i == 0 ? "" : call(i - 1, i, spelling)) + guard(i), spelling)),
                        call(count - 1, 1, spelling),
                        spelling);
        };
    }

    private static String guard(int value) {
        return "    if (x == %s) { return x + %s; }\n".formatted(value, value % 13);
    }

    private static String call(int helper, int salt, Spelling spelling) {
        return "    x = (x + advance%s(x ^ %s, %s) + total) & 8191;\n"
                .formatted(helper, salt, spelling.either("total", "&carry"));
    }

    private static String helper(int number, String statements, Spelling spelling) {
        return spelling.either("""
                int advance%s(int seed, out int rest) {
                    int x = seed;
                    rest = x & 7;
                    total += 1;
                %s    return x >> 1;
                }
                """, """
                fn advance%s(seed: i32, rest: ptr<function, i32>) -> i32 {
                    var x = seed;
                    var carry = x & 7;
                    *rest = carry;
                    total += 1;
                %s    return x >> 1;
                }
                """).formatted(number, statements);
    }

    private static String program(String helpers, String statements, Spelling spelling) {
        return spelling.either("""
                #version 450
                layout(local_size_x = 64) in;
                layout(std430, binding = 0) buffer Data { int v[]; } data;
                int total = 0;
                %svoid main() {
                    int x = data.v[gl_LocalInvocationIndex];
                %s    data.v[gl_LocalInvocationIndex] = x + total;
                }
                """, """
                @group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;
                var<private> total = 0;
                %s@compute @workgroup_size(64)
                fn main(@builtin(local_invocation_index) i: u32) {
                    var x = v[i];
                    var carry = 0;
                %s    v[i] = x + total + carry;
                }
                """).formatted(helpers, statements);
    }

    private static String repeat(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }
}
