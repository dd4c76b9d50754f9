package org.shaderules.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.glsl.Samples.tree;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.ir.Fault;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Effect;
import org.shaderules.source.Function;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Reference;
import org.shaderules.source.Shader;
import org.shaderules.source.Space;
import org.shaderules.source.Variable;

class ParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "sampler", "sample", "buffer", "shared", "patch", "layout", "smooth", "texture", "uint", "vector",
                "demote", "line"
            })
    void aKeywordOfAnotherVersionIsAName(String name) {
        Shader shader = tree("void main() { float N = 1.0; N = N < 2.0 ? N : 0.0; N; }".replace("N", name));

        assertThat(shader.all(Reference.class))
                .hasSize(4)
                .extracting(Reference::target)
                .containsOnly(shader.all(Variable.class).get(0));
    }

    @Test
    void aNameIsInScopeAfterItsInitialiserAndUntilItsBlockEnds() {
        Shader shader = tree("int x; void f() { { int x = x; x++; } for (int x;;) x++; x++; }");
        List<Variable> declared = shader.all(Variable.class);

        assertThat(shader.all(Reference.class))
                .extracting(use -> declared.indexOf(use.target()))
                .containsExactly(0, 1, 2, 0);
    }

    @Test
    void prototypesAndCallsMeetAtOneFunction() {
        Shader shader = tree("float f(float); float f(int); void main() { f(1); } float f(int i) { return f(1.0); }");
        List<Call> calls = shader.all(Call.class);

        assertThat(calls.get(0).callee()).isSameAs(shader.functions().get(1));
        assertThat(calls.get(1).callee().hasBody()).isFalse();
        assertThat(shader.library()).isFalse();
        assertThat(tree("void mainImage(out vec4 colour) {}").library()).isTrue();
    }

    @Test
    void aFileWithTwoStagesKeepsThemApart() {
        Shader shader = tree("""
                #pragma stage vertex
                out vec2 uv; void f() {} void main() { f(); uv; }
                #pragma stage fragment
                in vec2 uv; void f() {} void main() { f(); uv; }
                """);
        List<Function> functions = shader.functions();

        assertThat(shader.all(Call.class)).extracting(Call::callee).containsExactly(functions.get(0), functions.get(2));
        assertThat(shader.all(Reference.class))
                .extracting(use -> use.target().space())
                .containsExactly(Space.OUTPUT, Space.INPUT);
    }

    @Test
    void whatWeDoNotKnowIsOpaqueAndHasEffects() {
        Shader shader = tree("fancyACME g; void main() { float a = frobACME(g) + iTime; }");
        BuiltinCall call = shader.all(BuiltinCall.class).get(0);

        assertThat(call.effect()).isEqualTo(Effect.WRITES);
        assertThat(call.type()).isEqualTo(OpaqueType.UNKNOWN);
        assertThat(shader.all(Reference.class)).allMatch(use -> use.type().opaque());
    }

    @Test
    void anOverloadThatCannotBeToldStaysAsItIs() {
        Shader shader = tree("void f(int a) {} void f(vec2 a) {} void g(int a) {} void main() { f(iTime); g(iTime); }");

        assertThat(shader.all(Call.class)).extracting(Call::name).containsExactly("g");
        assertThat(shader.functions()).extracting(Function::visibleOutside).containsExactly(true, true, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uniform float v;                                   | UNIFORM       | VAR
            layout(push_constant) uniform P { float v; };      | PUSH_CONSTANT | VAR
            buffer B { float v; };                             | STORAGE       | VAR
            shared float v;                                    | WORKGROUP     | VAR
            varying float v;                                   | INPUT         | VAR
            pervertexEXT in float v[];                         | INPUT         | VAR
            layout(location = 0) rayPayloadEXT vec4 v;         | OTHER         | VAR
            const float v = sin(1.0);                          | PRIVATE       | CONST
            uniform float u; const float v = u;                | PRIVATE       | LET
            layout(constant_id = 0) const int n = 1; const int v = n + 1; | PRIVATE | OVERRIDE
            """)
    void qualifiersPlaceAVariable(String declaration, Space space, Variable.Kind kind) {
        List<Reference> uses = tree(declaration + " void main() { v; }").all(Reference.class);
        Variable variable = uses.get(uses.size() - 1).target();

        assertThat(variable.space()).isEqualTo(space);
        assertThat(variable.kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            float a = 1.0 float b;        | 15 | expected ';', found 'float'
            this is not glsl;             | 9  | expected ';', found 'not'
            void f() { a = ; }            | 16 | expected an expression, found ';'
            void f() {                    | 11 | expected '}', found the end of the file
            float a = 1.0q;               | 11 | '1.0q' is not a number
            float a = vec3;               | 11 | found the type 'vec3'
            float\u00a0a;                 | 6  | the character U+00A0
            void f() { break; }           | 12 | 'break' is not inside a loop or switch
            void f() { switch (1) { a; }} | 25 | expected 'case'
            """)
    void refuses(String text, int column, String message) {
        assertThatThrownBy(() -> tree(text))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        Fault.class,
                        fault -> assertThat(fault.origin().column()).isEqualTo(column));
    }
}
