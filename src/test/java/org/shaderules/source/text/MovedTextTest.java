package org.shaderules.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;

/** Code that moves to another depth still reads as its author's. */
class MovedTextTest {
    private static final Shaderules INLINE =
            Shaderules.builder().rules("inline").build();

    private static String inline(String text) {
        return INLINE.rewrite("a.frag", text.getBytes(UTF_8)).outputText();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aLongCommentMovesAsAWholeAndANewBlockOpensWithNoBlankLine(String lineBreak) {
        String output = inline("""
                #version 330
                out float y;
                /**
                 * Halves.
                 */
                void halve() {
                    if (y < 1.0) return;

                    /* Large,

                       so safe. */
                    y *= 0.5;
                }
                void main() {
                    halve();
                }
                """.replace("\n", lineBreak));

        assertThat(output).endsWith("""
                void main() {
                    /**
                     * Halves.
                     */
                    if (!(y < 1.0)) {
                        /* Large,

                           so safe. */
                        y *= 0.5;
                    }
                }
                """.replace("\n", lineBreak));
    }

    @Test
    void aBlockOnOneLineOpensOutWhenABlockInItDoes() {
        assertThat(inline("""
                #version 330
                out float y;
                void grow() {
                    y += 1.0;
                    y *= 2.0;
                }
                void main() { y = 0.0; for (int i = 0; i < 2; i++) { if (y < 3.0) grow(); } y++; y++; }
                """)).endsWith("""
                        void main() {
                            y = 0.0;
                            for (int i = 0; i < 2; i++) {
                                if (y < 3.0) {
                                    y += 1.0;
                                    y *= 2.0;
                                }
                            }
                            y++; y++;
                        }
                        """);
    }

    @Test
    void aCommentAboveAnElseStaysThereWhenItsChainIsTakenApart() {
        assertThat(inline("""
                #version 330
                out float y;
                float next() { y += 1.0; return y; }
                void main() {
                    if (y < 0.0) { y = 0.0; }
                    // Small.
                    else if (y < 1.0) { y = 1.0; }
                    else if (next() < 4.0) { y = 2.0; }
                }
                """)).contains("    if (y < 0.0) { y = 0.0; }\n    // Small.\n    else if (y < 1.0)");
    }

    @Test
    void reformattingKeepsALongCommentsLinesTogether() {
        String text = "fn f() {\n\t/*\n\t * Why.\n\t */\n\treturn;\n}\n";

        assertThat(Shaderules.builder()
                        .build()
                        .rewrite("a.wgsl", text.getBytes(UTF_8), Settings.DEFAULT.withReformat(true))
                        .outputText())
                .isEqualTo(text.replace("\t", "    "));
    }

    @Test
    void theLineAfterADroppedDefinitionKeepsItsDepth() {
        String output = inline("""
                #version 330
                out float y;
                void step1() {
                    y += 1.0;
                    #define K 2.0
                    y *= K;
                }
                #undef K
                #define K 3.0
                void main() {
                    if (y > K) {
                        step1();
                        y += float(__LINE__);
                    }
                }
                """);

        assertThat(output).contains("\n        y += 1.0;\n        y *= 2.0;\n");
    }
}
