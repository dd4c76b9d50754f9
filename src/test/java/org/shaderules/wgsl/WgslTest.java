package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Tint;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Effect;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Shader;
import org.shaderules.source.text.Printer;
import org.shaderules.source.text.Style;

class WgslTest {
    static Shader read(String text) {
        return Wgsl.read(text.getBytes(UTF_8), Limits.DEFAULT);
    }

    private static String reformat(String text) {
        return new String(Printer.print(read(text), new WgslSyntax(), Style.REFORMAT), UTF_8);
    }

    @Test
    void reformatsEveryConstruct() {
        String formatted = """
                enable f16;
                requires pointer_composite_access, packed_4x8_integer_dot_product;
                diagnostic(off, derivative_uniformity);
                const_assert size > 1;
                alias Row = array<vec2<f16>, size * 2>;
                const size = 0x4;
                @id(1) override gain: f32 = 1.5e0f;
                struct Données {
                    @align(16) rows: array<Row, 2>,
                    total: atomic<u32>,
                }
                @group(0) @binding(0) var<storage, read_write> données: Données;
                @fragment
                fn main(@location(0) @interpolate(flat) n: i32) -> @location(0) vec4f {
                    var sum = bitcast<f32>(n);
                    let p = &sum;
                    for (var i = 0; i < n; i++) {
                        *p += 1;
                    }
                    loop {
                        while sum > 2 && (n & 1) == 0 {
                            discard;
                        }
                        continuing {
                            break if sum < 0;
                        }
                    }
                    @diagnostic(off, some.rule) switch n {
                        case 1, default: {
                            _ = atomicAdd(&données.total, 1);
                        }
                    }
                    if n > 0 {
                        return vec4(gain);
                    } else if !(n < -1) {
                        sum = -sum;
                    }
                    return vec4f();
                }
                """;
        assertThat(reformat(formatted.replaceAll("\\s+", " "))).isEqualTo(formatted);
        Tint.validate(formatted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            var x:array<vec2<i32>,2>=array<vec2<i32>,2>(); # var x: array<vec2<i32>, 2> = array<vec2<i32>, 2>();
            let x=a<b||b>a;                                # let x = a < b || b > a;
            let x=select(a,b,(a<b)!=(b>a));                # let x = select(a, b, (a < b) != (b > a));
            let x=a<(b>>1);                                # let x = a < (b >> 1);
            var x=a;x<<=1;x>>=1;                           # var x = a; x <<= 1; x >>= 1;
            var x:array<i32,(8>>1)>;                       # var x: array<i32, (8 >> 1)>;
            let x=a--b;                                    # let x = a - -b;
            var x=a;x-- ;                                  # var x = a; x--;
            let x=vec2(a,b,);                              # let x = vec2(a, b);
            """)
    void tellsTemplatesFromOperators(String written, String spaced) {
        String around = "fn f(a: i32, b: i32) { %s }";
        assertThat(reformat(around.replace("%s", written))
                        .replaceAll("\\s+", " ")
                        .strip())
                .isEqualTo(around.replace("%s", spaced));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r", "\r\n", "\u000b", "\f", "\u0085", "\u2028", "\u2029"})
    void everyLineBreakEndsAComment(String lineBreak) {
        String text = "// note" + lineBreak + "const a = 1; /* outer /* inner */ const b = 2; */";
        assertThat(read(reformat(text)).children(Object.class)).hasSize(1);
        assertThat(reformat(text))
                .containsOnlyOnce("const a = 1;")
                .contains("// note", "/* outer /* inner */ const b = 2; */");
    }

    @Test
    void keepsAByteOrderMarkAndCommentsThatAreNotUtf8() {
        byte[] text = "\u00ef\u00bb\u00bf// caf\u00e9\r\nconst a = 1;".getBytes(ISO_8859_1);
        assertThat(Printer.print(Wgsl.read(text, Limits.DEFAULT), new WgslSyntax(), Style.KEEP))
                .isEqualTo(text);
    }

    @Test
    void namesTheEncodingOfAUtf16File() {
        assertThatThrownBy(() -> Wgsl.read("const a = 1;".getBytes(UTF_16), Limits.DEFAULT))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void resolvesEachNameToTheDeclarationInScope() {
        Shader shader = read("""
                fn f(p: i32) {
                  let x = x;
                  { let x = x + p; }
                  loop { let p = 1; continuing { break if p > x; } }
                }
                const x = 1;
                """);
        assertThat(shader.all(Reference.class))
                .extracting(use -> use.target().origin().line())
                .containsExactly(6, 2, 1, 4, 2);
    }

    @Test
    void aWordOfAnAttributeIsNoUseOfADeclaration() {
        assertThat(read("struct position { @builtin(position) position: vec4f }")
                        .all(Reference.class))
                .isEmpty();
    }

    @Test
    void anUnknownFunctionIsOpaqueAndHasEffects() {
        BuiltinCall call = read("fn f(q: ray_query) { _ = rayQueryProceed(q).kind; }")
                .all(BuiltinCall.class)
                .get(0);
        assertThat(call.type()).isEqualTo(OpaqueType.UNKNOWN);
        assertThat(call.effect()).isEqualTo(Effect.WRITES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            const a = b;                           # 11 # 'b' is not declared
            const a = b; const b = a;              # 24 # 'a' depends on itself
            const a = 1; fn a() {}                 # 17 # 'a' is declared twice
            fn __peek() {}                         # 4  # a name cannot begin with two underscores
            const a = 1 const b = 2;               # 13 # expected ';', found 'const'
            fn f() { g(); fn g() {}                # 15 # expected a statement or '}', found 'fn'
            fn f() { f(1); }                       # 10 # 'f' takes 0 arguments, not 1
            const é = vec2(1).z;                   # 19 # has no member 'z'
            const a = 1.0x;                        # 11 # not a number
            const a = 1; const b = min(a<a, a>a);  # 28 # template list
            const a = 1; /* /* */                  # 14 # never ends
            fn f() { continuing {} }               # 10 # expected a statement
            var<private a: i32;                    # 4  # expected a name
            @                                      # 2  # expected a name, found the end of the file
            """)
    void reportsTheCauseAndThePlace(String text, int column, String message) {
        assertThatThrownBy(() -> read("\r\n" + text))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(Fault.class, fault -> {
                    assertThat(List.of(fault.origin().line(), fault.origin().column()))
                            .containsExactly(2, column);
                    assertThat(fault.origin().detail()).isEqualTo(text);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            IN    # _ = p.x;
            OUT   # *p = vec2(1); p.x += 1;
            OUT   # p.x = 1; let q = &*p; *q = vec2(1);
            OUT   # if c { *p = vec2(1); return; } fill(p);
            OUT   # loop { *p = vec2(1); continuing { break if p.x > 0; } }
            OUT   # switch 0 { case 0 { fill(p); break; } default { fill(p); } }
            INOUT # p.x = 1;
            INOUT # *p = p.yx;
            INOUT # if c { return; } fill(p);
            INOUT # while c { fill(p); }
            INOUT # _ = c && fill(p);
            INOUT # loop { if c { continue; } fill(p); continuing { break if c; } }
            """)
    void infersHowAPointerIsUsed(Mode mode, String body) {
        Shader shader = read("fn f(p: ptr<function, vec2i>, c: bool) { " + body + " }"
                + "fn fill(p: ptr<function, vec2i>) -> bool { *p = vec2(0); return true; }");
        Parameter pointer = shader.all(Parameter.class).get(0);
        assertThat(pointer.usage()).isEqualTo(mode);
        assertThat(pointer.escapes()).isFalse();
    }

    static Stream<String> tooDeep() {
        int levels = 200_000;
        return Stream.of(
                "const a = " + "(".repeat(levels) + "1" + ")".repeat(levels) + ";",
                "const a = " + "-".repeat(levels) + "1;",
                "const a = vec2(1)" + ".xy".repeat(levels) + ";",
                "const a = " + "abs(".repeat(levels) + "1" + ")".repeat(levels) + ";",
                "fn f() " + "{".repeat(levels) + "}".repeat(levels),
                "alias A = " + "array<".repeat(levels) + "i32" + ",1>".repeat(levels) + ";",
                "alias A0 = i32;" + repeated(1_000, "alias A%2$d = array<A%1$d, 1>;"),
                "alias S0 = i32;" + repeated(1_000, "struct S%2$d { s: S%1$d }"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooDeep")
    void refusesDeepNesting(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(Fault.class).hasMessageContaining("--limit nesting");
    }

    static Stream<String> merelyLong() {
        return Stream.of(
                "fn f(x: i32) { if x == 0 {}" + repeated(4_000, " else if x == %d {}") + " }",
                "fn f(x: i32) -> i32 { return x" + " + x".repeat(40_000) + "; }",
                "const a = array<i32, 1" + " + 1".repeat(40_000) + ">();",
                repeated(40_000, "const c%d = c%d;") + "const c40000 = 1;");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("merelyLong")
    void readsAndPrintsLongChains(String text) {
        assertThat(reformat(text).replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
    }

    private static String repeated(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(i -> format.formatted(i, i + 1))
                .collect(Collectors.joining());
    }
}
