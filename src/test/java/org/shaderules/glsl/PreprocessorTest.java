package org.shaderules.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.glsl.Samples.expanded;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.ir.Fault;

/** In the tables, {@code @} ends a line. */
class PreprocessorTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            '#define GAIN p.GAIN@GAIN' => p . GAIN
            '#define A B@#define B A@A B' => A B
            '#define F(x) x+1@F(F(2))' => 2 + 1 + 1
            '#define F(x) x@F + F@(@1)' => F + 1
            '#define F (x) x@F' => ( x ) x
            '#define F(a, b) b a@F((1, 2), 3)' => 3 ( 1 , 2 )
            '#define F() 1@#define G(a) [a]@F() G()' => 1 [ ]
            '#define G F@#define F(x) x x@G(7)' => 7 7
            '#define f(a) a*g@#define g(a) f(a)@f(2)(9)' => 2 * 9 * g
            '#define ID(x) x@#define SELF 1 + SELF@ID(ID(SELF))' => 1 + SELF
            '#define CAT(a, b) a##b@#define N 4@CAT(vec, N) CAT(vec, 3) CAT(, x) CAT(<, <=)' => vecN vec3 x <<=
            '#define CAT(a, b) a##b@#define VEC(n) CAT(vec, n)@#define N 4@VEC(N)' => vec4
            '#define CAT3(a, b, c) a ## b ## c@x CAT3(, , z) CAT3(1, ., 5)' => x z 1.5
            '#define SAY(x) #x@SAY(hello)' => "hello"
            '#define CALL(f, ...) f(__VA_ARGS__)@CALL(g, 1, 2) CALL(h)' => g ( 1 , 2 ) h ( )
            '#define A 1@A@#undef A@A@#define A 2@A' => 1 A 2
            '#define A 1 /* two@lines */ + \\@2 // no@A' => 1 + 2
            'flo\\@at a +\\@= 1.\\@5;' => float a += 1.5 ;
            '#define F(x) x@F(@#if 0@1@#else@2@#endif@)' => 2
            '#version 450@__LINE__@#line 20 3@__LINE__ __FILE__ __VERSION__' => 2 20 3 450
            '#version 120@#line 20@__LINE__' => 21
            '#version 450@// goes on \\@a@b' => b
            '#version 120@// ends here \\@a@b' => a b
            '#pragma parameter A "half /* open" 1.0@a /* shut */' => a
            '1.e+3f .5 0xE+1 1.0.xx a.b' => 1.e+3f .5 0xE + 1 1.0 . xx a . b
            """)
    void expands(String text, String tokens) {
        assertThat(expanded(text.replace('@', '\n'))).isEqualTo(tokens);
        assertThat(expanded(text.replace("@", "\r\n"))).isEqualTo(tokens);
        assertThat(expanded(text.replace('@', '\r'))).isEqualTo(tokens);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 + 2 * 3 == 7",
                "(1 << 4 | 3) == 0x13",
                "-7 / 2 == -3 && 010 == 8",
                "~0 == -1 && !0",
                "UNKNOWN == 0",
                "defined TWO && defined(TWO) && !defined(UNKNOWN)",
                "TWICE(TWO) == 4",
                "HAS_TWO",
                "1 || 1 / 0",
                "0 ? 1 / 0 : 2",
                "VULKAN == 100 && __VERSION__ == 450 && GL_core_profile && !defined GL_ES",
                "GL_FRAGMENT_SHADER",
                "GL_EXT_ray_query == 1",
                "GL_ACME_named_below == 1",
                "!defined GL_ACME_never_named"
            })
    void conditionHolds(String condition) {
        assertThat(expanded("""
                #version 450
                #define TWO 2
                #define TWICE(x) (2 * x)
                #define HAS_TWO defined(TWO)
                #if %s
                yes
                #else
                no
                #endif
                #extension GL_ACME_named_below : enable
                """.formatted(condition))).isEqualTo("yes");
    }

    @Test
    void skippedGroupsMayHoldAnything() {
        assertThat(expanded("""
                #if 0
                it's "prose, é
                #nonsense
                #if 1 / 0
                #else
                #endif
                /*
                #endif
                */
                #elif 1
                chosen
                #elif 1 / 0
                #else
                #error no
                #endif
                """)).isEqualTo("chosen");
    }

    @ParameterizedTest
    @CsvSource({"110, no", "130, no", "140, yes", "300 es, no", "310 es, yes"})
    void vulkanIsDefinedWhereItCanCompile(String version, String defined) {
        assertThat(expanded("#version " + version + "\n#ifdef VULKAN\nyes\n#else\nno\n#endif\n"))
                .isEqualTo(defined);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            `#ifdef GL_ES@a@#endif` => 1 => only the driver knows GL_ES
            `#if __VERSION__ >= 130@a@#endif` => 1 => give -D __VERSION__=NUMBER
            `#version 100@#if 0@a@#elif GL_FRAGMENT_PRECISION_HIGH@#define P highp@#endif` => 4 => -U GL_FRAGMENT_PRECISION_HIGH
            `#version 120@#extension GL_ARB_x : enable@#ifdef GL_ARB_x@a@#endif` => 3 => only the driver knows GL_ARB_x
            `a@#if 1@b` => 2 => has no #endif
            `#endif` => 1 => #endif without #if
            `#if 0@a@#else@#else@#endif` => 4 => #else after #else
            `#if 1 +@a@#endif` => 1 => found the end of the line
            `#if 1.5@a@#endif` => 1 => expected an integer
            `#if 1 % 0@a@#endif` => 1 => division by zero
            `@#error too old` => 2 => #error too old
            `#moj_import <fog.glsl>` => 1 => unknown directive 'moj_import'
            `#define F(a, b) a@@F(1)` => 3 => takes 2 arguments, not 1
            `#define F(a) a@F(1,@2` => 2 => never closed
            `a@/* b` => 2 => never closed
            `#include "missing.glsl"` => 1 => cannot include 'missing.glsl'
            `#line 70@#error here` => 70 => here
            """)
    void refuses(String text, int line, String message) {
        assertThatThrownBy(() -> expanded(text.replace('@', '\n')))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        Fault.class, fault -> assertThat(fault.origin().line()).isEqualTo(line));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#if defined GL_ES && 0\nno\n#else\nyes\n#endif",
                "#if GL_ES || 1\nyes\n#endif",
                "#version 100\n#ifdef GL_ES\nyes\n#endif",
                "#version 120\n#extension GL_ARB_x : require\n#ifdef GL_ARB_x\nyes\n#endif"
            })
    void aDriverMacroThatDecidesNothingIsNoError(String text) {
        assertThat(expanded(text)).isEqualTo("yes");
    }
}
