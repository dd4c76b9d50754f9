package org.shaderules.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.OptionInfo;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.api.Target;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;

/** The examples pin the cookbook's text; here the oracles say that it is valid and does its job. */
class CookbookTest {
    static List<Path> expectations() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("rules/cookbook"))) {
            return files.filter(file -> file.toString().contains(".expected."))
                    .sorted()
                    .toList();
        }
    }

    private static byte[] rewrite(String set, Shader shader, String... option) {
        Shaderules.Builder engine = Shaderules.builder().rules("cookbook/" + set);
        if (option.length > 0) {
            engine.option(set + "." + option[0], option[1]);
        }
        return engine.build().rewrite(shader.name(), shader.bytes()).output();
    }

    private static Shader compute(String extension, String glsl, String wgsl) {
        if (extension.equals("wgsl")) {
            return new Shader(
                    "a.wgsl",
                    "@group(0) @binding(0) var<storage, read_write> v: array<i32>;\n"
                            + wgsl.replace("fn main", "@compute @workgroup_size(1) fn main"));
        }
        Shader source = new Shader("a.comp", "#version 450\nlayout(binding = 0) buffer Data { int v[]; };\n" + glsl);
        return extension.equals("spv") ? new Shader("a.spv", source.module()) : source;
    }

    private static int[] run(String set, Shader shader, String... option) {
        Optional<int[]> results = new Shader(shader.name(), rewrite(set, shader, option)).results();
        assumeTrue(results.isPresent());
        return results.orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("expectations")
    void everyResultIsValid(Path expected) {
        Shader shader = Shader.read(expected);
        if (shader.isGlsl() && !shader.text().contains("#version 450")) {
            Glslang.validateForOpenGl(shader.text(), shader.extension());
        } else {
            shader.validate();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"comp", "spv", "wgsl"})
    void squareEvaluatesANegativeBaseOnce(String extension) {
        int[] v = run(
                "square",
                compute(
                        extension,
                        "float next() { v[1] += 1; return -float(v[0]); } void main() { v[2] = int(pow(next(), 2.0)); }",
                        "fn next() -> f32 { v[1] += 1; return -f32(v[0]); }\nfn main() { v[2] = i32(pow(next(), 2.0)); }"));
        assertThat(v).startsWith(11, 49, 121);
    }

    @ParameterizedTest
    @ValueSource(strings = {"comp", "spv", "wgsl"})
    void aWildIndexReachesTheLastElement(String extension) {
        int[] v = run(
                "clamp-indices",
                compute(
                        extension,
                        "void main() { int a[3] = int[](5, 6, 7); v[v[0] * 1000] = a[v[1]]; }",
                        "fn main() { var a = array(5, 6, 7); v[v[0] * 1000] = a[v[1]]; }"));
        assertThat(v).endsWith(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"comp", "wgsl"})
    void loopsEndAfterTheirTrips(String extension) {
        int[] v = run(
                "cap-loops",
                compute(
                        extension,
                        "void main() { while (v[1] > 0) for (;;) { v[0]++; if (v[1] > 0) continue; } }",
                        "fn main() { while v[1] > 0 { loop { v[0]++; if v[1] > 0 { continue; } break; } } }"),
                "max-trips",
                "5");
        assertThat(v).startsWith(11 + 5 * 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"comp", "spv", "wgsl"})
    void noBindingIsShiftedBelowZero(String extension) {
        Shader shader = compute(extension, "void main() { v[0] = 1; }", "fn main() { v[0] = 1; }");

        assertThatThrownBy(() -> rewrite("remap-bindings", shader, "shift", "-1"))
                .hasMessageContaining("there is no set 0, binding -1");
    }

    @Test
    void glslForOpenGlGetsNoDescriptorSet() {
        Shaderules engine = Shaderules.builder()
                .rules("cookbook/remap-bindings")
                .option("remap-bindings.to", "1")
                .build();
        byte[] shader = compute("comp", "void main() { }", "").bytes();

        assertThatThrownBy(() -> engine.rewrite("a.comp", shader, Settings.DEFAULT.withTarget(Target.OPENGL)))
                .hasMessageContaining("OpenGL has no descriptor sets");
    }

    @Test
    void aDemotedInvocationRunsOn() {
        String text = Shader.read(Path.of("rules/cookbook/demote/examples/discards.expected.spvasm"))
                .text();
        assertThat(text)
                .doesNotContain("OpKill", "OpUnreachable")
                .containsPattern("OpDemoteToHelperInvocation\\s+OpBranch");
    }

    @Test
    void thePageNamesEverySetAndOption() throws IOException {
        assertThat(Files.readString(Path.of("docs/cookbook.md")))
                .contains(Shaderules.builtInSets().stream()
                        .filter(set -> set.name().startsWith("cookbook/"))
                        .flatMap(set -> Stream.concat(
                                Stream.of(set.name()), set.options().stream().map(OptionInfo::name)))
                        .toList());
    }

    @Test
    void thePageQuotesRulesAsTheyAre() throws IOException {
        StringBuilder rules = new StringBuilder();
        for (Path expected : expectations()) {
            rules.append(Files.readString(expected.resolveSibling("../set.drl")));
        }
        assertThat(Pattern.compile("```drl\n(.*?)```", Pattern.DOTALL)
                        .matcher(Files.readString(Path.of("docs/cookbook.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(quoted -> assertThat(rules).contains(quoted.group(1)));
    }
}
