package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Tint;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.VectorType;
import org.shaderules.source.edit.SourceEditor;
import org.shaderules.source.text.Printer;
import org.shaderules.source.text.Style;

class WgslEditingTest {
    /** Replaces the first use of {@code x} or {@code c} by some text. */
    private static SourceEditor replace(String module, String text) {
        Shader shader = WgslTest.read(module);
        SourceEditor edit = new SourceEditor(shader, Limits.DEFAULT);
        edit.replace(
                shader.all(Reference.class).stream()
                        .filter(use -> use.name().matches("[xc]"))
                        .findFirst()
                        .orElseThrow(),
                text);
        return edit;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            x & a              # a + b  # (a + b) & a
            x & a              # a & b  # a & b & a
            x | a              # a & b  # (a & b) | a
            a << x             # a * b  # a << (a * b)
            a < x              # a >> b # a < (a >> b)
            c || d             # d && d # (d && d) || d
            c == d             # a < b  # (a < b) == d
            select(c, a > b, d) # a < b # select((a < b), a > b, d)
            select(a < b, c, d) # a > b # select(a < b, (a > b), d)
            select(a, b, c)    # a < b  # select(a, b, a < b)
            a/x                # *p     # a/ *p
            """)
    void newOperandsGetTheParenthesesThatWgslAsksFor(String before, String replacement, String after) {
        String module = "fn f(a: u32, b: u32, x: u32, c: bool, d: bool, p: ptr<function, u32>) { _ = %s; }";
        Shader shader = replace(module.replace("%s", before), replacement).shader();
        String printed = new String(Printer.print(shader, new WgslSyntax(), Style.KEEP), UTF_8);
        assertThat(printed).isEqualTo(module.replace("%s", after));
        Tint.validate(printed);
    }

    @Test
    void anEditThatBreaksUniformityIsCaught() {
        String module = "var<private> mine: bool; fn f(c: bool) { if c { workgroupBarrier(); } }";
        replace(module, "true").verify();
        assertThatThrownBy(replace(module, "mine")::verify)
                .isInstanceOf(Fault.class)
                .hasMessageContaining("workgroupBarrier needs uniform");
    }

    @ParameterizedTest
    @CsvSource({"vec2f, vec3u", "vec2<f32>, vec3"})
    void newTypesAreSpelledAsTheFileSpellsItsOwn(String written, String expected) {
        Shader shader = WgslTest.read("var<private> v: " + written + ";");
        assertThat(shader.language().typeName(VectorType.of(Scalar.U32, 3))).hasToString(expected);
    }
}
