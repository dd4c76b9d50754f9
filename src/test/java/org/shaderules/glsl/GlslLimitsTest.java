package org.shaderules.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static org.shaderules.glsl.Samples.including;
import static org.shaderules.glsl.Samples.read;
import static org.shaderules.glsl.Samples.reformatted;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.ir.Fault;

class GlslLimitsTest {
    private static final int MANY = 200_000;

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static Arguments nesting(String start, String repeated) {
        return argumentSet(repeated.strip(), start + repeated.repeat(MANY), "nesting");
    }

    static Stream<Arguments> pastALimit() {
        return Stream.of(
                nesting("int a = ", "("),
                nesting("int a = ", "- "),
                nesting("int a = ", "f("),
                nesting("int a = ", "a ? a : "),
                nesting("int a = ", "a = "),
                nesting("int a = a", ".x"),
                nesting("int a", "[1]"),
                nesting("int a = ", "{"),
                nesting("int a = ", "(int) "),
                nesting("", "struct S { "),
                nesting("", "vector<float, "),
                nesting("", "layout(a = int["),
                nesting("void f() ", "{"),
                nesting("void f() {", "if (a) "),
                nesting("void f() {", "for (;;) "),
                nesting("void f() {", "switch (a) { case 1: "),
                nesting("#if ", "("),
                nesting("#if ", "!"),
                nesting("", "#if 1\n"),
                argumentSet("macro arguments", "#define F(x) x\n" + "F(".repeat(300) + ")".repeat(300), "nesting"),
                argumentSet(
                        "structs of structs",
                        "struct S0 { int a; };" + lines(5000, i -> "struct S" + i + " { S" + (i - 1) + " a; };"),
                        "nesting"),
                argumentSet(
                        "doubling macros",
                        lines(45, i -> "#define M" + i + " M" + (i - 1) + " M" + (i - 1)) + "M45",
                        "macro-tokens"),
                argumentSet(
                        "doubling to nothing",
                        "#define M0\n" + lines(45, i -> "#define M" + i + " M" + (i - 1) + " M" + (i - 1)) + "#if M45",
                        "macro-tokens"),
                argumentSet(
                        "doubling arguments",
                        "#define F(x) x x\n" + "F(".repeat(45) + "a" + ")".repeat(45),
                        "macro-tokens"),
                argumentSet(
                        "doubling a name",
                        "#define G(x) x##x\n#define F(x) G(x)\n" + "F(".repeat(45) + "a" + ")".repeat(45),
                        "macro-tokens"),
                argumentSet("including itself", "#include \"self\"", "include-depth"),
                argumentSet("doubling includes", "#include \"45\"", "macro-tokens"));
    }

    @ParameterizedTest
    @MethodSource
    void pastALimit(String text, String limit) {
        Map<String, String> files = IntStream.rangeClosed(0, 45)
                .boxed()
                .collect(Collectors.toMap(
                        String::valueOf, i -> i == 0 ? "" : ("#include \"" + (i - 1) + "\"\n").repeat(2)));
        files.put("self", "#include \"self\"");

        assertThatThrownBy(() -> read(text, including(files)))
                .isInstanceOf(Fault.class)
                .hasMessageContaining("--limit " + limit + "=");
    }

    @Test
    void longIsNotDeep() {
        String chain = "void f(int a) { if (a == 0) a++;" + lines(4000, i -> "else if (a == " + i + ") a++;") + "}";
        String sum = "const int a = 0" + " + 1".repeat(40_000) + "; int b[a];";
        String aliases = "#define M0 7\n" + lines(40_000, i -> "#define M" + i + " M" + (i - 1)) + "int a = M40000;";

        assertThat(reformatted(chain)).contains("} else if (a == 4000) {");
        assertThat(reformatted(sum)).hasSizeGreaterThan(160_000);
        assertThat(reformatted(aliases).strip()).isEqualTo("int a = 7;");
    }
}
