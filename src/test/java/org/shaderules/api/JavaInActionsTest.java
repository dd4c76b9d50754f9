package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Actions and functions are Java 21, though Drools parses and prints them twice on their way to the compiler. */
class JavaInActionsTest {
    private static String rewrite(String rules, String shader) {
        return Products.engine("for source\nonce\n" + rules)
                .build()
                .rewrite("a.glsl", shader.getBytes(UTF_8))
                .outputText();
    }

    @Test
    void switchesTakePatterns() {
        String rules = """
                function int weight(Expression value) {
                    return switch (value) {
                        case Literal literal -> 10;
                        default -> 20;
                    };
                }
                rule "classify"
                when
                    $call : BuiltinCall(name == "sin")
                then
                    var kind = switch ($call.arguments().getFirst()) {
                        case Reference named when named.name().equals("a") -> 1;
                        case Reference other -> 2;
                        case null, default -> 3;
                    };
                    if ($call.first().type() instanceof VectorType vector) {
                        kind += 100 * vector.size();
                    }
                    edit.replace($call, "{} * {}", $call.first(), (double) (kind + weight($call.first())));
                end
                """;

        assertThat(rewrite(rules, "void f(float a, vec2 b) { sin(a); sin(b); sin(4.0); }"))
                .contains("a * 21.0; b * 222.0; 4.0 * 13.0;");
    }

    @Test
    void shaderTextMayBeATextBlock() {
        String rules = """
                rule "halve"
                when
                    $call : BuiltinCall(name == "sin")
                then
                    Function half = (Function) edit.addGlobal(\"""
                        float halved(float x) { // "quoted", and isn't the end
                            float end = x * \\
                        0.5;
                            return
                        end
                            ;
                        }
                        \""");
                    edit.replace($call, call(half, $call.first()));
                end
                """;

        assertThat(rewrite(rules, "float f(float a) { return sin(a); }"))
                .containsIgnoringWhitespaces("float end = x * 0.5; return end; }", "return halved(a);");
    }
}
