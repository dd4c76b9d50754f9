package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shaderules.api.Shaderules;

/** Rewrites of GLSL that drivers or hosts take and glslang does not, so that no oracle can judge them. */
class DriverFeaturesTest {
    private static String rewrite(String set, String text) {
        return Shaderules.builder()
                .rules(set)
                .verify(true)
                .build()
                .rewrite("a.frag", text.getBytes(UTF_8))
                .outputText();
    }

    @Test
    void theWrapperOfALoweredSubroutineIsTheSubroutine() {
        assertThat(rewrite("lower-out-params", """
                #version 430
                subroutine void Shade(out float y);
                subroutine uniform Shade shade;
                out float o;
                layout(index = 1) subroutine(Shade) void red(out float y) { y = 1.0; }
                void main() { shade(o); }
                """))
                .contains("\nfloat red_lowered() {", "\nlayout(index = 1) subroutine(Shade) void red(out float y) {");
    }

    @Test
    void aPrototypeInsideAFunctionKeepsItsSignature() {
        assertThat(rewrite("lower-out-params", """
                #version 110
                void main() {
                    void get(out float);
                    get(gl_FragDepth);
                }
                void get(out float a) { a = 0.5; }
                """))
                .containsSubsequence(
                        "float get_lowered() {",
                        "void get(out float);",
                        "gl_FragDepth = get_lowered();",
                        "void get(out float a) {");
    }

    @Test
    void aFunctionOfAnotherFileMayBeDeclaredInsideOne() {
        String text = """
                float helper(float x) {
                    void mixUp(inout float a, inout float b);
                    mixUp(x, x);
                    return x;
                }
                void main() { gl_FragColor = vec4(helper(0.5)); }
                """;

        assertThat(rewrite("isolate-aliases", text))
                .containsSubsequence("float a_1 = x;", "mixUp(a_1, b_1);", "x = b_1;");
        assertThat(rewrite("inline", text))
                .containsSubsequence("void main()", "void mixUp(inout float a, inout float b);", "mixUp(x, x);")
                .doesNotContain("helper");
    }

    @Test
    void aBindlessSamplerIsEvaluatedOnceAndPassedByValue() {
        assertThat(rewrite("inline", """
                #version 450
                #extension GL_ARB_bindless_texture : require
                uniform sampler2D a, b;
                out vec4 o;
                vec4 twice(sampler2D s) { return texture(s, o.xy) + texture(s, o.zw); }
                vec4 other(sampler2D s) { s = b; return texture(s, o.xy); }
                void main() {
                    int n = 0;
                    sampler2D own = a;
                    o = twice(n > 0 ? a : b);
                    o += other(own);
                }
                """))
                .containsOnlyOnce("n > 0")
                .contains("o += other(own);")
                .doesNotContain("twice(");
    }

    @Test
    void eachStageOfAFileKeepsItsOwnInitializers() {
        String text = """
                #version 450
                #pragma stage vertex
                void main() { gl_Position = vec4(1); }
                #pragma stage fragment
                layout(location = 0) out float o;
                float depth() { return gl_FragCoord.z; }
                float z = depth();
                void main() { o = z; }
                """;

        assertThat(rewrite("inline", text)).isEqualTo(text);
    }

    @Test
    void aStructThatAHeaderDefinesIsInScopeBelowIt() {
        assertThat(rewrite("hoist", """
                #version 330
                out float o;
                struct Q { float a; } make() { o++; return Q(o); }
                void main() { o = make().a; }
                """)).contains("Q make_result = make();");
    }
}
