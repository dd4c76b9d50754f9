package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.glsl.Samples.PLAIN;
import static org.shaderules.glsl.Samples.configured;
import static org.shaderules.glsl.Samples.copied;
import static org.shaderules.glsl.Samples.including;
import static org.shaderules.glsl.Samples.read;
import static org.shaderules.glsl.Samples.reformatted;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Scalar;
import org.shaderules.source.VectorType;

/** What is written for one configuration, with no rule applied. */
class ConfigurationTest {
    @Test
    void textWithNothingToResolveComesOutByteForByte() {
        byte[] text =
                "\357\273\277#version 450\r\n#define A(x) x // caf\351\r\n\tfloat a = A( 1.0 );".getBytes(ISO_8859_1);
        GlslFile file = new GlslFile(new SourceFile("a.frag", text), PLAIN, "");

        assertThat(file.write(false, false)).isEqualTo(text);
        assertThat(file.keepsPreprocessing()).isTrue();
        file.write(true, false);
        assertThat(file.keepsPreprocessing()).isFalse();
    }

    @Test
    void conditionalsAreResolvedAndDefinesWritten() {
        String text = """
                #version 450
                #if TAPS > 2 // wide
                const int taps = TAPS;
                #else
                const int taps = 2;
                #endif
                """;
        Configuration five = configured(Map.of("TAPS", "5"), List.of(), Map.of());
        String once = copied(text, five);

        assertThat(once).isEqualTo("#version 450\n#define TAPS 5\n// wide\nconst int taps = TAPS;\n");
        assertThat(copied(once, five)).isEqualTo(once);
        assertThat(read(text, five).keepsPreprocessing()).isFalse();
    }

    @Test
    void theDriversMacrosCanBeGivenButAreNeverWritten() {
        String text = "#ifdef GL_ES\nlowp float a;\n#else\nfloat a;\n#endif\n";

        assertThat(copied(text, configured(Map.of("GL_ES", "1"), List.of(), Map.of())))
                .isEqualTo("lowp float a;\n");
        assertThat(copied(text, configured(Map.of(), List.of("GL_ES"), Map.of())))
                .isEqualTo("float a;\n");
    }

    @Test
    void aConditionalThatIsTheDriversBusinessStays() {
        String text = """
                #ifdef GL_OES_standard_derivatives
                #extension GL_OES_standard_derivatives : enable
                #endif
                #ifdef GL_ES
                #ifdef GL_FRAGMENT_PRECISION_HIGH
                precision highp float;
                #else
                precision mediump float; // phones
                #endif
                #endif
                float a;
                """;

        assertThat(copied(text, PLAIN)).isEqualTo(text);
        assertThat(reformatted(text)).isEqualTo(text);
        assertThat(read(text, PLAIN).keepsPreprocessing()).isTrue();
    }

    @Test
    void aKeptConditionalOutlivesTheMacrosThatItNames() {
        assertThat(reformatted("""
                #define SHARP
                #define LEVEL 2
                #ifdef SHARP
                #pragma optimize(off)
                #endif
                #if defined(GL_ES) && defined(SHARP) && LEVEL > 1
                precision highp float;
                #endif
                float a;
                """))
                .contains("#if 1\n#pragma", "#if defined ( GL_ES ) && 1 && 2 > 1\n")
                .doesNotContain("#define");
    }

    @Test
    void aLineNumberThatWouldChangeIsExpanded() {
        assertThat(copied("#if 0\nskipped\n#endif\nint a = __LINE__;\n", PLAIN)).isEqualTo("int a = 4;\n");
        assertThat(copied("int a = __LINE__;\n", PLAIN)).isEqualTo("int a = __LINE__;\n");
    }

    @Test
    void includesArePasted() {
        Map<String, String> files = Map.of(
                "a.glsl", "\uFEFF#pragma once\n#include <b.glsl>\nfloat a;",
                "b.glsl", "#ifndef B\n#define B\nfloat b;\n#endif\n");
        GlslFile file = read(
                "#include \"a.glsl\" // first\n#include \"a.glsl\"\n#include \"b.glsl\"\nfloat c;\n", including(files));

        assertThat(new String(file.write(false, false), UTF_8))
                .isEqualTo("#define B\nfloat b;\nfloat a;\n // first\nfloat c;\n");
        assertThat(file.includes()).containsExactly("a.glsl", "b.glsl");
    }

    @Test
    void aBackslashThatEndsAnIncludeTakesInNothing() {
        Configuration files = including(Map.of("a.glsl", "// C:\\"));

        assertThat(copied("#version 450\n#include \"a.glsl\"\nfloat a;", files))
                .isEqualTo("#version 450\n// C:\\\n\nfloat a;");
    }

    @Test
    void reformattingNeverJoinsCodeToAComment() {
        String text = "#version 450\n// /\\\n\nfloat a; // /\\ \nfloat b;\n";

        assertThat(reformatted(text)).isEqualTo(text);
    }

    @Test
    void anErrorIsPlacedInTheFileThatHoldsIt() {
        Configuration files = including(Map.of("a.glsl", "#if 0\n#endif\n/* é */ float = 1;\n"));

        assertThatThrownBy(() -> read("float b;\n#include \"a.glsl\"\n", files))
                .isInstanceOfSatisfying(
                        Fault.class,
                        fault -> assertThat(fault.origin())
                                .isEqualTo(new Origin("a.glsl", 3, 15, "/* é */ float = 1;")));
    }

    @Test
    void lineDirectivesPointAtTheUsersLines() {
        String text =
                "#version 450\n#include \"a.glsl\"\nfloat b;\n#if 0\n#endif\n/* two\nlines */\nfloat c;\nfloat d;\n";
        byte[] once = read(text, including(Map.of("a.glsl", "\nfloat a;\n"))).write(false, true);

        assertThat(new String(once, UTF_8)).isEqualTo("""
                #version 450

                #line 2 1 // a.glsl
                float a;
                #line 3 0 // a.frag
                float b;
                /* two
                lines */
                #line 8
                float c;
                float d;
                """);
        assertThat(read(new String(once, UTF_8), PLAIN).write(false, true)).isEqualTo(once);
    }

    @Test
    void reformattingWritesEveryKindOfDeclaration() {
        String text = """
                #version 460
                precision mediump float;
                layout(early_fragment_tests) in;
                invariant gl_Position, b;
                layout(buffer_reference) buffer Node;
                layout(buffer_reference, std430) readonly buffer Node {
                    Node next;
                    float[2] a, b[];
                };
                const struct {
                    int i;
                } unnamed[2] = {{1}, {2}};
                coopmat<float, gl_ScopeSubgroup, (2 > 1 ? 8 : 4), 8, 0> tile;
                spirv_instruction(extensions = ["SPV_x"], id = 61) vec4 load(spirv_by_reference vec4, int[2]);
                [[inline]] highp float f(const in float x[2]) [[other(1)]] {
                    [[unroll]] while (bool more = x.length() > 1) {
                        demote;
                    }
                }
                """;

        assertThat(reformatted(text.replace("    ", "\t").replace(", ", " ,"))).isEqualTo(text);
    }

    @Test
    void commentsOutliveTheirDirectivesUnlessTheirGroupIsGone() {
        assertThat(copied("/* a */ #if 0 // gone\nint a;\n  #else // b\nint b;\n  #endif\n", PLAIN))
                .isEqualTo("/* a */ // b\nint b;\n");
        assertThat(copied("#if 4 / 2\nint a;\n#endif\n", PLAIN)).isEqualTo("int a;\n");
        assertThat(reformatted("#define A\n#ifdef A // why\n#pragma debug(on)\n#endif\n"))
                .isEqualTo("#if 1 // why\n#pragma debug(on)\n#endif\n");
    }

    @Test
    void aKeptPrecisionMayComeFromAMacro() {
        String text = "#define P mediump\n#ifdef GL_ES\nprecision P float; // phones\n#endif\nfloat a;\n";
        assertThat(copied(text, PLAIN)).isEqualTo(text);
        assertThat(reformatted(text)).isEqualTo("#ifdef GL_ES\nprecision mediump float; // phones\n#endif\nfloat a;\n");
    }

    @Test
    void precisionIsANameWhereItStartsNoStatement() {
        String text = "#version 110\nuniform float precision;\nvoid f(float precision) {\n    precision *= 2.0;\n}\n";
        assertThat(reformatted(text)).isEqualTo(text);
    }

    @Test
    void subroutineUniformsAreCalled() {
        String text = """
                #version 400
                subroutine vec4 Shade(float x);
                subroutine uniform Shade one, table[2];
                vec4 f(int i) {
                    return table[i++](1.0) + one(0.5);
                }
                """;
        assertThat(reformatted(text)).isEqualTo(text);
        assertThat(Samples.tree(text).all(BuiltinCall.class))
                .extracting(BuiltinCall::type)
                .containsExactly(VectorType.of(Scalar.F32, 4), VectorType.of(Scalar.F32, 4));
    }
}
