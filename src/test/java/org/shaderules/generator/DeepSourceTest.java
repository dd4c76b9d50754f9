package org.shaderules.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Tint;

/** Rewrites stay within Tint's limit of 127 nested statements, in which each {@code else if} counts. */
class DeepSourceTest {
    private static final String PRELUDE = "var<private> n: i32; fn next() -> i32 { n++; return n; }\n";

    @ParameterizedTest
    @ValueSource(strings = {"hoist", "merge-return", "inline"})
    void whatIsLongStaysFlat(String set) {
        Result result = rewrite(
                set,
                "fn all_of() -> bool { return true" + repeat(150, i -> " && next() > 0") + "; }\n"
                        + "fn guards() -> i32 {"
                        + repeat(150, i -> "let a" + i + " = next(); if a" + i + " > 9 { return 1; }\n")
                        + "return 0; }\n"
                        + "fn chain() -> i32 { if n == 0 { return 0; }"
                        + repeat(110, i -> " else if next() == 3 { return 1; }\n") + "return 0; }\n"
                        + "@compute @workgroup_size(1) fn main() { n = i32(all_of()) + guards() + chain(); }");
        assertThat(result.vetoes()).isEmpty();
        Tint.validate(result.outputText());
    }

    @Test
    void aCallThatWouldNestTooDeeplyStays() {
        Result result = rewrite(
                "inline",
                repeat(
                                50,
                                i ->
                                        "fn f%d(x: i32) -> i32 { if x > 9 { return x; } if x < 0 { return 2; } return f%d(x + 1) + 1; }\n"
                                                .formatted(i, i + 1))
                        + "fn f50(x: i32) -> i32 { return x; }\n"
                        + "@compute @workgroup_size(1) fn main() { n = f0(n); }");
        assertThat(result.vetoes())
                .extracting(Refusal::reason)
                .singleElement()
                .asString()
                .contains("nest more deeply");
        Tint.validate(result.outputText());
    }

    private static Result rewrite(String set, String functions) {
        return Shaderules.builder().rules(set).build().rewrite("deep.wgsl", (PRELUDE + functions).getBytes(UTF_8));
    }

    private static String repeat(int times, IntFunction<String> each) {
        return IntStream.range(0, times).mapToObj(each).collect(Collectors.joining());
    }
}
