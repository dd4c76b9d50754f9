package org.shaderules.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.shaderules.limits.Texts.assembly;
import static org.shaderules.limits.Texts.function;
import static org.shaderules.limits.Texts.glsl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.api.Include;
import org.shaderules.api.LimitInfo;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.ShaderException;
import org.shaderules.api.Shaderules;
import org.shaderules.api.ShaderulesException;
import org.shaderules.oracle.Shader;

/** What the library does at a limit, and after a failure. */
class LimitsTest {
    private static final Shaderules INLINE =
            Shaderules.builder().rules("inline").build();
    private static final Settings NUMBERED_INCLUDES = Settings.DEFAULT.withIncludes((path, includer, angled) -> {
        int number = Integer.parseInt(path);
        return Optional.of(new Include(path, (number == 0 ? "" : "#include \"" + (number - 1) + "\"").getBytes(UTF_8)));
    });

    private static Result rewrite(Shaderules engine, Shader shader) {
        return engine.rewrite(shader.name(), shader.bytes(), NUMBERED_INCLUDES);
    }

    static Stream<Arguments> eachLimitMovesWithItsOption() {
        return Stream.of(
                arguments("input-bytes", Hostile.doublingAssembly(3)),
                arguments("source-bytes", Hostile.doublingWgsl(3)),
                arguments("output-bytes", Hostile.doublingGlsl(3)),
                arguments("nesting", glsl("deep", "int top(int x) { return ((((((x)))))); }")),
                arguments("nesting", Hostile.nestedLoops("deep", 6, "None")),
                arguments("include-depth", glsl("includes", "#include \"6\"\nint top(int x) { return x; }")),
                arguments("macro-tokens", Hostile.doublingMacros(3)),
                arguments("id-bound", Hostile.doublingAssembly(3)),
                arguments("firings", Hostile.doublingGlsl(3)),
                arguments("growth", Hostile.doublingWgsl(3)),
                arguments("growth", Hostile.nestedLoops("unrolled", 2, "Unroll")));
    }

    @ParameterizedTest
    @MethodSource
    void eachLimitMovesWithItsOption(String limit, Shader shader) {
        Shaderules.Builder engine = Shaderules.builder().rules("inline", "unroll-loops");

        assertThatThrownBy(() -> rewrite(engine.limit(limit, 5).build(), shader))
                .isInstanceOf(ShaderulesException.class)
                .hasMessageContainingAll("more than 5 ", "--limit " + limit + "=N");
        assertThat(rewrite(engine.limit(limit, 50_000).build(), shader).changed())
                .isTrue();
    }

    @Test
    void theManualGivesEachLimitWithItsDefault() throws IOException {
        String page = Files.readString(Path.of("docs/limits.md"));
        for (LimitInfo limit : Shaderules.limits()) {
            assertThat(page).contains(String.format(Locale.ROOT, "| `%s` | %,d |", limit.name(), limit.defaultValue()));
        }
    }

    @Test
    void nestedLoopsAreUnrolledHoweverSmallTheModuleWas() {
        Shaderules engine = Shaderules.builder().rules("unroll-loops").build();

        assertThat(rewrite(engine, Hostile.nestedLoops("unrolled", 4, "Unroll")).outputText())
                .doesNotContain("OpLoopMerge");
    }

    @Test
    void aLimitRaisedPastTheStackGivesOurOwnError() {
        Shaderules engine = Shaderules.builder().limit("nesting", 1_000_000).build();

        assertThatThrownBy(() -> rewrite(engine, glsl("deep", "int a = " + "(".repeat(200_000))))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining("-Xss");
    }

    @Test
    void placesOnOneLongLineShareItsText() {
        String calls = "int f(int x); int top(int x) { return x" + " + f(x)".repeat(3) + "; }";

        List<Refusal> vetoes = rewrite(INLINE, glsl("minified", calls)).vetoes();

        assertThat(vetoes).extracting(veto -> veto.place().column()).containsExactlyInAnyOrder(43, 50, 57);
        assertThat(vetoes.get(0).place().detail())
                .isSameAs(vetoes.get(2).place().detail());
    }

    static Stream<Arguments> aMalformedShaderIsBlamedAndNotTheRuleThatMetIt() {
        String top = function("top", "OpReturnValue %one");
        return Stream.of(
                arguments(
                        "fold", assembly("a", function("top", "%r = OpIAdd %int %one %999\nOpReturnValue %r")), "%999"),
                arguments("strip-debug", assembly("a", "OpName %one \"late\"\n" + top), "OpName stands too late"),
                arguments(
                        "cookbook/flip-y",
                        new Shader("a.wgsl", "@vertex fn main() -> @builtin(position) vec4f { return; }"),
                        "main must return a value"));
    }

    @ParameterizedTest
    @MethodSource
    void aMalformedShaderIsBlamedAndNotTheRuleThatMetIt(String set, Shader shader, String message) {
        assertThatThrownBy(() -> rewrite(Shaderules.builder().rules(set).build(), shader))
                .isInstanceOfSatisfying(
                        ShaderException.class, e -> assertThat(e.place().line()).isPositive())
                .hasMessageContaining(message);
    }

    static Stream<Shader> anInterruptedRewriteLeavesTheEngineUsable() {
        return Stream.of(Hostile.doublingGlsl(4), Hostile.doublingWgsl(4), Hostile.doublingAssembly(4));
    }

    @ParameterizedTest
    @MethodSource
    void anInterruptedRewriteLeavesTheEngineUsable(Shader shader) {
        byte[] expected = rewrite(INLINE, shader).output();
        Settings interrupting =
                Settings.DEFAULT.withListener(firing -> Thread.currentThread().interrupt());

        Thread.currentThread().interrupt();
        assertInterrupted(() -> rewrite(Shaderules.builder().build(), shader));
        assertInterrupted(() -> INLINE.rewrite(shader.name(), shader.bytes(), interrupting));

        assertThat(rewrite(INLINE, shader).output()).isEqualTo(expected);
    }

    private static void assertInterrupted(Runnable rewrite) {
        try {
            assertThatThrownBy(rewrite::run).isInstanceOf(ShaderException.class).hasMessageEndingWith("interrupted");
        } finally {
            assertThat(Thread.interrupted()).as("the thread stays interrupted").isTrue();
        }
    }

    @Test
    void aBodyThatOnlyMovesIsNoGrowth() {
        byte[] module = glsl("once", "int top(int x) { %s return x; }".formatted("x = x * x + 1;".repeat(100)))
                .module();
        Shaderules engine =
                Shaderules.builder().rules("inline").limit("growth", 10).build();

        assertThat(engine.rewrite("once.spv", module).firings()).containsKey("inline.splice");
    }

    @Test
    void aRefusalInMidRewriteLeavesTheEngineUsable() {
        Shaderules engine =
                Shaderules.builder().rules("inline").limit("growth", 2000).build();
        for (List<Shader> pair : List.of(
                List.of(Hostile.doublingGlsl(3), Hostile.doublingGlsl(20)),
                List.of(Hostile.doublingAssembly(3), Hostile.doublingAssembly(20)))) {
            byte[] expected = rewrite(engine, pair.get(0)).output();

            assertThatThrownBy(() -> rewrite(engine, pair.get(1))).hasMessageContaining("growth");

            assertThat(rewrite(engine, pair.get(0)).output()).isEqualTo(expected);
        }
    }

    @Test
    void withNoResolverNothingIsIncluded(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(folder.resolve("b.glsl"), "int secret;\n");
        for (String name : List.of("b.glsl", header.toString())) {
            Path file = Files.writeString(folder.resolve("a.frag"), "#version 450\n#include \"" + name + "\"\n");

            assertThatThrownBy(() -> INLINE.rewrite(file)).hasMessageContaining("a.frag:2:1: error: cannot include");
        }
    }

    @Test
    void whatAResolverThrowsIsShownAtTheDirective() {
        assertThatThrownBy(() -> rewrite(INLINE, glsl("a", "#include \"no number\"")))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll("a.comp:3:1: error: cannot include", "NumberFormatException");
    }
}
