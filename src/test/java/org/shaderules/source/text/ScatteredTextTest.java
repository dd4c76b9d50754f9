package org.shaderules.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Shader;

/** Comments and macro uses are scattered over the cases at random. {@code -Dscatter.seeds=N} tries more. */
class ScatteredTextTest {
    private static final Pattern TOKEN = Pattern.compile(
            "//.*|(?s:/\\*.*?\\*/)|#.*|\\.?\\d[\\w.]*(?:(?<=e)[-+]\\w+)?|\\w+|\\+\\+|--|->|&&|\\|\\||\\^\\^|(?:<<|>>|[-+*/%&|^!=<>])=?|\\n *|\\S");
    private static final Pattern REMARK = Pattern.compile("remark\\d+");
    private static final Shaderules COPY = Shaderules.builder().build();
    private static final List<Shaderules> KEEPING_FUNCTIONS = Stream.of(
                    "hoist", "merge-return", "isolate-aliases", "lower-out-params")
            .map(set -> Shaderules.builder().rules(set).build())
            .toList();
    private static final Shaderules INLINE =
            Shaderules.builder().rules("inline").build();

    static Stream<Arguments> sources() {
        return Cases.all().stream()
                .filter(shader -> !shader.isSpirv() && !shader.text().contains("#define"))
                .flatMap(shader -> IntStream.range(0, Integer.getInteger("scatter.seeds", 1))
                        .mapToObj(seed -> Arguments.of(shader, seed)));
    }

    static Stream<Arguments> glsl() {
        return sources().filter(arguments -> ((Shader) arguments.get()[0]).isGlsl());
    }

    @ParameterizedTest
    @MethodSource("sources")
    void noCommentIsLostOrSwallowsCode(Shader shader, int seed) {
        String text = withComments(shader, seed);
        for (Shaderules engine : KEEPING_FUNCTIONS) {
            String output = rewrite(engine, shader, text);
            assertThat(remarks(output)).as(output).hasSameElementsAs(remarks(text));
            new Shader(shader.name(), output).validate();
        }
        String inlined = rewrite(INLINE, shader, text);
        assertThat(remarks(inlined)).as(inlined).containsAll(remarks(text.substring(text.lastIndexOf("main "))));
        assertThat(code(inlined)).isEqualTo(code(rewrite(INLINE, shader, inlined)));
    }

    @ParameterizedTest
    @MethodSource("sources")
    void reformattingKeepsCommentsAndSettlesAtOnce(Shader shader, int seed) {
        String text = withComments(shader, seed);
        String once = reformat(shader, text);
        assertThat(remarks(once)).isEqualTo(remarks(text));
        assertThat(code(once)).isEqualTo(code(reformat(shader, shader.text())));
        assertThat(reformat(shader, text.replaceAll("\n *", "\n\t"))).isEqualTo(once);
        assertThat(reformat(shader, once)).isEqualTo(once);
    }

    @ParameterizedTest
    @MethodSource("glsl")
    void macrosChangeNothingThatARuleDoes(Shader shader, int seed) {
        String text = withMacros(shader, seed);
        for (Shaderules engine :
                Stream.concat(KEEPING_FUNCTIONS.stream(), Stream.of(INLINE)).toList()) {
            String output = rewrite(engine, shader, text);
            assertThat(output).contains("#define SAME");
            assertThat(code(reformat(shader, output)))
                    .as(output)
                    .isEqualTo(code(reformat(
                            shader, rewrite(engine, shader, String.join(" ", tokens(shader.text()))))));
        }
    }

    private static String withComments(Shader shader, int seed) {
        Random random = new Random(seed + shader.name().hashCode());
        StringBuilder text = new StringBuilder();
        for (String token : tokens(shader.text())) {
            text.append(token).append(' ');
            if (!token.startsWith("#") && random.nextInt(8) == 0) {
                text.append((random.nextBoolean() ? "/* remark%s */ " : "// remark%s\n").formatted(text.length()));
            }
        }
        return text.toString();
    }

    private static String withMacros(Shader shader, int seed) {
        Random random = new Random(seed + shader.name().hashCode());
        List<String> tokens = tokens(shader.text());
        StringBuilder defines = new StringBuilder("#define SAME(x) x\n");
        List<String> uses = new ArrayList<>();
        for (int from = 0, to; from < tokens.size(); from = to) {
            to = Math.min(tokens.size(), from + 1 + random.nextInt(7));
            String run = String.join(" ", tokens.subList(from, to));
            if (run.contains("#") || run.contains("\n") || run.matches("\\(.*\\)") || random.nextBoolean()) {
                uses.add(run);
            } else if (run.matches("[^(),]*")) {
                uses.add("SAME(" + run + ")");
            } else {
                defines.append("#define RUN%s %s\n".formatted(from, run));
                uses.add("RUN" + from);
            }
        }
        return String.join(" ", uses).replaceFirst("#version.*\n", "$0" + defines);
    }

    /** With line ends and their indentation, and without comments. */
    private static List<String> tokens(String text) {
        return TOKEN.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
                .toList();
    }

    private static String code(String text) {
        return String.join(
                " ",
                tokens(text).stream()
                        .map(String::strip)
                        .filter(token -> !token.isEmpty())
                        .toList());
    }

    private static List<String> remarks(String text) {
        return REMARK.matcher(text).results().map(MatchResult::group).toList();
    }

    private static String rewrite(Shaderules engine, Shader shader, String text) {
        return engine.rewrite(shader.name(), text.getBytes(UTF_8)).outputText();
    }

    private static String reformat(Shader shader, String text) {
        return COPY.rewrite(shader.name(), text.getBytes(UTF_8), Settings.DEFAULT.withReformat(true))
                .outputText();
    }
}
