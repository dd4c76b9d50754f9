package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.lines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;

/** What the optimiser must leave alone, and the shapes of loop that generated programs seldom have. */
class OptimizeTest {
    private static final Shaderules OPTIMIZE =
            Shaderules.builder().rules("optimize").build();

    private static String compute(String declarations, String code) {
        return """
                #version 450
                #extension GL_EXT_control_flow_attributes : require
                #extension GL_KHR_shader_subgroup_arithmetic : require
                layout(local_size_x = 64) in;
                layout(binding = 0) buffer Data { int data[]; };
                %s
                void main() {
                    uint at = gl_LocalInvocationIndex;
                    int x = data[at];
                    %s
                    data[at] = x;
                }
                """.formatted(declarations, code);
    }

    private static Result optimize(String declarations, String code) {
        return Modules.rewrite(OPTIMIZE, Glslang.compile(compute(declarations, code), "comp"));
    }

    private static Result optimizeFragment(String text) {
        String head = """
                #version 450
                #extension GL_EXT_nonuniform_qualifier : require
                #extension GL_EXT_demote_to_helper_invocation : require
                layout(location = 0) in vec2 uv;
                layout(location = 0) out vec4 colour;
                """;
        return Modules.rewrite(OPTIMIZE, Glslang.compile(head + text, "frag"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[unroll]] for (int i = 0; i < 5; i++) x = x * 3 + i;",
                "[[unroll]] for (int i = 0; i < 0; i++) x++;",
                "[[unroll]] for (uint i = 16u; i > 0u; i >>= 1) x += x % int(i);",
                "int i = 0; [[unroll]] do { x = x * 2 + i; } while (++i < 3); x += i;",
                "int i; [[unroll]] for (i = 0; i < 6; i++) { if (x > 200) break; x += 50; } x = x * 10 + i;",
                "[[unroll]] for (int i = 0; i < 4; i++) { if (x == 48) return; x += i; }",
                "int y = 1; [[unroll]] for (int i = 0; i < 3; i++) { int t = x; x = y; y = t + i; } x = x * 1000 + y;",
                "[[unroll]] for (int i = 0; i < 3; i++) [[unroll]] for (int j = 0; j <= i; j++) x = x * 2 + j;",
                "[[unroll]] for (int i = 0; i < 3; i++) switch ((x + i) & 3) { case 0: x += 5; case 1: x *= 2; break; }",
                "int w[3] = int[](x, 2, 7); [[unroll]] for (int i = 0; i < 3; i++) x += w[i] * i;",
                "int i = 0; [[unroll]] while (true) { x += i * i; if (i == 3) break; i++; } x += i * i;",
                "[[unroll]] for (int i = 0; i < 5; i++) { if (((x + i) & 1) == 0) continue; x += i; }",
                "[[unroll]] for (int i = 0; i < 5; i++) { x++; if (i == 2) continue; if (x > 70) break; x += i; }",
                "int i = 0; [[unroll]] do { if (x % 3 == i) { x += 9; continue; } x *= 2; } while (++i < 3);",
                "[[unroll]] for (float t = -1; t <= 1; t += 0.5) x = x * 2 + int(t * 4);",
                "[[unroll]] for (int i = 0; float(i) < 2.5; i++) x = x * 2 + i;",
                "do { if (x > 50) break; x += 7; if (x > 30) break; x *= 2; } while (false);"
            })
    void loopsOfAKnownLengthGo(String loop) {
        Result result = optimize("", loop);
        assertThat(lines(result, "OpLoopMerge")).isEmpty();
        assertThat(lines(result, " Function")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[unroll]] for (int i = 0; i < x; i++) x--;",
                "[[unroll]] for (int i = 0; i < 5; i++) { switch (x & 3) { case 0: continue; case 1: x++; } x += i; }",
                "[[unroll]] for (float t = 0; t != 1; t += 0.3) if (++x > 200) break;",
                "[[dont_unroll]] for (int i = 0; i < 1; i++) x += 3;",
                "do { switch (x & 3) { case 0: continue; case 1: x++; } x *= 2; } while (false);",
                "while (data[1000] < 0) {}"
            })
    void otherLoopsStay(String loop) {
        assertThat(lines(optimize("", loop), "OpLoopMerge")).hasSize(1);
    }

    @Test
    void aMarkedLoopThatStaysSaysWhy() {
        assertThat(optimize("", "[[unroll]] for (int i = 0; i < x; i++) x--;").vetoes())
                .hasSize(1);
        assertThat(optimize("", "[[unroll]] for (int i = 0; i < 2; i++) x--;").vetoes())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (y > 3) y = y / x;",
                "if (y > 3) { if (x > 2) y = y / x; } else y = x / y;",
                "{ int z = 0; for (int i = 0; i < y; i++) z += i; y = z; }",
                "{ int z = x; do { z += 3; } while (z < y); y = z; }",
                "switch (y) { case 0: y = 7 / x; break; case 1: y = x / 9; break; }"
            })
    void aRunOfConstructsThatOnlyFeedEachOtherGoes(String link) {
        Result result = optimize("", "int y = x; " + link.repeat(20));
        assertThat(lines(result, "OpLabel")).hasSize(1);
    }

    @Test
    void aComponentThatOnlyItsLoopReadsGoes() {
        Result result =
                optimize("", "ivec2 v = ivec2(x); while (v.x < 150) { v.y = v.y ^ v.x; v += v; v += 1; } x = v.x;");
        assertThat(lines(result, "OpBitwiseXor")).isEmpty();
    }

    @Test
    void anUnreadDivisorStaysDefined() {
        assertThat(lines(optimize("", "x = (ivec2(900) / ivec2(x + 1, x | 1)).x;"), "OpUndef"))
                .isEmpty();
    }

    @Test
    void anUnreadPhiIsNotConfusedWithItsTwin() {
        Shaderules stepwise =
                Shaderules.builder().rules("promote-locals", "simplify").build();
        String loop = "int a = 1, b = 1, unread = 0; while (x < 150) { unread += a; x += b; a = b = x; }";
        Modules.rewrite(stepwise, Glslang.compile(compute("", loop), "comp"));
    }

    @Test
    void aCallThatWasJoinedToALoopHeaderIsStillInlined() {
        Shaderules engine = Shaderules.builder().rules("simplify", "optimize").build();
        String shader = compute("int f() { return data[999] > 0 ? data[998] : 7; }", "while (x < f()) x += 9;");
        assertThat(lines(Modules.rewrite(engine, Glslang.compile(shader, "comp")), "OpFunctionCall"))
                .isEmpty();
    }

    @Test
    void aCallIsInlinedOnceTheKillThatForbadeItIsGone() {
        Result result = optimizeFragment("""
                int next(int i) { bool strict = false; if (strict) discard; return i + 1; }
                void main() { for (int i = 0; i < uv.x; i = next(i)) colour += uv.y; }
                """);
        assertThat(lines(result, "OpFunctionCall")).isEmpty();
        assertThat(result.vetoes()).isEmpty();
    }

    @Test
    void aLoopThatNeverEndsInAContinueConstructKeepsTheBackEdge() {
        optimize(
                "int spin(int n) { while (true) { data[999] = n; } return n; }",
                "for (int i = 0; i < x - 100; i = spin(i)) x++;");
    }

    @Test
    void theManualsRuleUnrollsUnmarkedLoops(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("docs/sets/optimize.md"));
        String rule = page.substring(page.indexOf("```drl") + "```drl".length(), page.lastIndexOf("```"));
        Shaderules engine = Shaderules.builder()
                .rules(
                        "optimize",
                        Files.writeString(folder.resolve("short.drl"), rule).toString())
                .build();
        byte[] module = Glslang.compile(compute("", "for (int i = 0; i < 4; i++) x = x * 3 + i;"), "comp");
        assertThat(lines(Modules.rewrite(engine, module), "OpLoopMerge")).isEmpty();
    }

    @Test
    void aSubgroupOperationIsNotSharedWithABranch() {
        Result result = optimize("", "int all = subgroupAdd(x); if (x > 50) all += subgroupAdd(x); x = all;");
        assertThat(lines(result, "OpGroupNonUniformIAdd")).hasSize(2);
        assertThat(lines(result, "OpSelectionMerge")).hasSize(1);
    }

    @Test
    void aSubgroupOperationBeforeABreakStaysInItsLoop() {
        Result result = optimize("", "while (true) { if (x % 4 == 0) { x = subgroupAdd(x); break; } x++; }");
        String merge = lines(result, "OpLoopMerge").get(0).split(" ", -1)[1];
        assertThat(String.join("\n", lines(result, "")))
                .containsSubsequence("OpGroupNonUniformIAdd", merge + " = OpLabel");
    }

    @Test
    void aGuardedDivisionStaysGuarded() {
        assertThat(lines(optimize("", "if (x != 0) x = 1000 / x;"), "OpSelectionMerge"))
                .hasSize(1);
    }

    @Test
    void dontFlattenIsHonoured() {
        assertThat(lines(optimize("", "if (x > 9) x++;"), "OpSelectionMerge")).isEmpty();
        assertThat(lines(optimize("", "[[dont_flatten]] if (x > 9) x++;"), "OpSelectionMerge"))
                .hasSize(1);
    }

    @Test
    void aVolatileLoadStaysUnusedAndACoherentOneIsRepeated() {
        Result result = optimizeFragment("""
                layout(binding = 0) volatile buffer A { float a; };
                layout(binding = 1) coherent buffer B { float b; };
                void main() { float unused = a; colour = vec4(b + b); }
                """);
        assertThat(lines(result, "OpLoad")).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"readonly, '', 1", "readonly, b = 1;, 2", "readonly coherent, '', 2", "'', '', 2"})
    void onlyAReadOnlyBufferIsLoadedOnceAndNotAcrossAWrite(String qualifiers, String between, int loads) {
        Result result = optimizeFragment("""
                layout(binding = 0) %s buffer A { float a; };
                layout(binding = 1) buffer B { float b; };
                void main() { float first = a; %s colour = vec4(first, a, 0, 0); }
                """.formatted(qualifiers, between));
        assertThat(lines(result, "OpLoad")).hasSize(loads);
    }

    @Test
    void aVolatileBufferDoesNotKeepPrivateVariablesInMemory() {
        Result result = optimizeFragment("""
                layout(binding = 0) volatile buffer A { float a; };
                float sum;
                void main() { sum = a; sum += a; colour = vec4(sum); }
                """);
        assertThat(lines(result, "OpLoad")).hasSize(2);
    }

    @Test
    void aSampleIsNotSharedAcrossADemotion() {
        Result result = optimizeFragment("""
                layout(binding = 0) uniform sampler2D image;
                void main() { vec4 a = texture(image, uv); demote; colour = a + texture(image, uv) + texture(image, uv); }
                """);
        assertThat(lines(result, "OpImageSampleImplicitLod")).hasSize(2);
    }

    @Test
    void aPreciseProductIsNotSharedWithAPlainOne() {
        Result result =
                optimizeFragment("void main() { precise float a = uv.x * uv.y; colour = vec4(uv.x * uv.y, a, 0, 0); }");
        assertThat(lines(result, "OpFMul")).hasSize(2);
        assertThat(lines(result, "NoContraction")).hasSize(1);
    }

    @Test
    void aPreciseProductByOneKeepsItsNeighboursApart() {
        Result result =
                optimizeFragment("void main() { float one = 1; precise float a = uv.x * one; colour = vec4(a); }");
        assertThat(lines(result, "OpFMul")).hasSize(1);
    }

    @Test
    void aMemberKeepsItsPrecisionInAPhi() {
        Result result = optimizeFragment("""
                struct S { mediump float low; highp float high; };
                void main() {
                    S s = S(uv.x, uv.y);
                    while (s.high < 9) { s.low *= 0.5; s.high += s.low; }
                    colour = vec4(s.high);
                }
                """);
        assertThat(lines(result, "OpPhi"))
                .map(phi -> lines(result, "OpDecorate " + phi.split(" ", -1)[0] + " RelaxedPrecision")
                        .size())
                .containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void aNonUniformIndexStaysMarked() {
        Result result = optimizeFragment("""
                layout(binding = 0) uniform sampler2D images[];
                void main() { int i = int(uv.x); colour = texture(images[0], uv) + texture(images[nonuniformEXT(i)], uv); }
                """);
        String sampled = lines(result, "OpImageSampleImplicitLod").get(1).split(" ", -1)[4];
        assertThat(lines(result, "OpDecorate " + sampled + " NonUniform")).hasSize(1);
    }

    @Test
    void theInterfaceStaysThoughUnused() {
        Result result = optimizeFragment("""
                layout(constant_id = 7) const int quality = 2;
                layout(binding = 3) uniform Settings { float gain; };
                void main() { float unused = gain * float(quality) * uv.x; }
                """);
        assertThat(lines(result, "OpLoad")).isEmpty();
        assertThat(lines(result, "OpVariable")).hasSize(3);
        assertThat(lines(result, "SpecId 7")).hasSize(1);
        assertThat(lines(result, "OpEntryPoint").get(0)).contains("%uv");
    }

    @Test
    void aDebugLineGoesWithItsCode() {
        String source = compute("", "x *= 3;\ndata[5] + 1;\nx += 7;");
        Result result = Modules.rewrite(OPTIMIZE, Glslang.compileWithDebugInfo(source, "comp"));
        assertThat(String.join("", lines(result, "DebugLine")))
                .contains("%uint_10 ", "%uint_12 ")
                .doesNotContain("%uint_11 ");
    }

    @Test
    void aPromotedVariableIsStillDescribed() {
        Result result = Modules.rewrite(OPTIMIZE, Glslang.compileWithDebugInfo(compute("", "x *= 3;"), "comp"));
        assertThat(lines(result, "DebugDeclare")).isEmpty();
        assertThat(lines(result, "DebugValue")).hasSize(3);
    }
}
