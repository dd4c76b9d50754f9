package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;

/** What becomes of macros and line numbers when a rule set edits the text. */
class EditedTextTest {
    private static final Shaderules ISOLATE =
            Shaderules.builder().rules("isolate-aliases").build();
    private static final String START =
            "#version 450\nstruct P { int GAIN; } p;\nvoid f(inout int a, inout int b) {}\n";

    private static Result rewrite(String rest) {
        return ISOLATE.rewrite("a.comp", (START + rest).getBytes(UTF_8));
    }

    @Test
    void usesThatNoEditReachesIntoStayAsWritten() {
        Result result = rewrite("""
                #define GAIN p.GAIN
                #define NOTHING
                #define a taken
                void main() {
                    NOTHING f(GAIN, GAIN); // twice
                    GAIN++;
                }
                """);

        assertThat(result.outputText())
                .contains("#define GAIN p.GAIN", "int a_1 = GAIN;", "GAIN = b;", "GAIN++;", "// twice");
        assertThat(result.keepsPreprocessing()).isTrue();
    }

    @Test
    void aUseThatAnEditReachesIntoIsExpandedAlone() {
        Result result = rewrite("#define BOTH(x) f(x, x)\n#define ONE 1\nvoid main() { int n = ONE; BOTH(n); }\n");

        assertThat(result.outputText()).contains("int n = ONE;", "f(a, b);").doesNotContain("BOTH(n)");
    }

    @Test
    void aMacroThatNamesItselfIsNotSpelledOut() {
        Result result = rewrite("#define GAIN p.GAIN\n#define BOTH(x) f(x, x)\nvoid main() { BOTH(GAIN); }\n");

        assertThat(result.outputText()).contains("#define GAIN p.GAIN", "int a = GAIN;");
    }

    @Test
    void textThatWouldExpandAgainLosesAllItsMacros() {
        Result result = rewrite("#define f(x) f(x, x)\nvoid main() { f(p.GAIN); }\n");

        assertThat(result.outputText()).contains("f(a, b);").doesNotContain("#define");
        assertThat(result.keepsPreprocessing()).isFalse();
    }

    @Test
    void aUseThatMovesPastItsDefinitionIsExpanded() {
        Result result = rewrite(
                "void main() {\n    int n, m;\n#define X n\n    f(X,\n#undef X\n#define X m\n      n);\n    X++;\n}\n");

        assertThat(result.outputText()).contains("n = a;", "m++;").doesNotContain("X");
    }

    @Test
    void linesAfterNewCodeKeepTheirNumbers() {
        byte[] text = (START + "void main() {\n    int n;\n    f(n, n);\n    n++;\n}\n").getBytes(UTF_8);

        assertThat(ISOLATE.rewrite("a.comp", text, Settings.DEFAULT.withLineDirectives(true))
                        .outputText())
                .contains("#line 6\n    f(a, b);", "#line 6\n    n = b;\n    n++;");
    }

    @Test
    void theManualShowsWhatIsolatingDoes() throws IOException {
        List<String> shown = Pattern.compile("```glsl\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("docs/sets/isolate-aliases.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        Path example = Path.of("rules/isolate-aliases/examples/one-variable-twice.frag");

        assertThat(Files.readString(example)).endsWith(shown.get(0));
        assertThat(ISOLATE.rewrite(example).outputText()).endsWith(shown.get(1));
    }

    @Test
    void aUseInParenthesesOfItsOwnMovesAsWritten() {
        String text = """
                #version 450
                #define SQUARE(x) ((x) * (x))
                #define LIMIT ((4))
                #define SMALL(x) (x < LIMIT)
                int f(int a, int b) {
                    if (SMALL(a)) return SQUARE(b);
                    return LIMIT;
                }
                int n;
                void main() { n = f(SQUARE(n), LIMIT); }
                """;
        assertThat(Shaderules.builder()
                        .rules("merge-return")
                        .build()
                        .rewrite("a.frag", text.getBytes(UTF_8))
                        .outputText())
                .contains("if (SMALL(a))", "result = SQUARE(b);", "result = LIMIT;");
        assertThat(Shaderules.builder()
                        .rules("inline")
                        .build()
                        .rewrite("a.frag", text.getBytes(UTF_8))
                        .outputText())
                .contains("int a = SQUARE(n);", "int b = LIMIT;", "result = SQUARE(b);");
    }
}
