package org.shaderules.wgsl.uniformity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Rejection;
import org.shaderules.oracle.Tint;
import org.shaderules.source.Function;
import org.shaderules.source.Shader;
import org.shaderules.wgsl.Wgsl;

class UniformityTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 300);

    private static final String GLOBALS = """
            @group(0) @binding(0) var<storage, read_write> varies: i32;
            @group(0) @binding(1) var<uniform> same: i32;
            @group(0) @binding(2) var<storage, read_write> list: array<i32>;
            @group(0) @binding(3) var<storage> table: array<i32>;
            @group(0) @binding(4) var canvas: texture_storage_2d<r32sint, read_write>;
            @group(0) @binding(5) var picture: texture_2d<i32>;
            var<workgroup> tile: array<i32, 4>;
            var<private> mine: i32;
            fn store(p: ptr<function, i32>) { *p = 1; }
            fn first(p: ptr<storage, array<i32>>) -> i32 { return p[0]; }
            """;

    private static Shader read(String text) {
        return Wgsl.read(text.getBytes(UTF_8), Limits.DEFAULT);
    }

    private static boolean passes(String text) {
        return new Uniformity(read(text)).failureSince(() -> read("")) == null;
    }

    static boolean tintAccepts(String text) {
        try {
            Tint.validate(text);
            return true;
        } catch (Rejection rejection) {
            assertThat(rejection).as(text).hasMessageContaining("uniform");
            return false;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "workgroup_id, vec3u",
        "num_workgroups, vec3u",
        "global_invocation_id, vec3u",
        "workgroup_index, u32",
        "global_invocation_index, u32",
        "subgroup_size, u32",
        "num_subgroups, u32",
        "subgroup_id, u32"
    })
    void aBuiltInValueIsUniformWhereTintSaysSo(String name, String type) {
        String text = """
                enable subgroups;
                @compute @workgroup_size(64)
                fn main(@builtin(%s) v: %s) { if vec3(v).x == 0 { workgroupBarrier(); } }
                """.formatted(name, type);

        assertThat(passes(text)).isEqualTo(tintAccepts(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | let x = same;
            false | let x = varies;
            false | let x = mine;
            true  | let x = table[0] + first(&table);
            true  | let x = i32(arrayLength(&list));
            true  | let x = workgroupUniformLoad(&tile[0]);
            false | let x = 0; _ = workgroupUniformLoad(&tile[varies]);
            true  | let x = i32(group.x);
            false | let x = i32(lane);
            true  | let x = textureLoad(picture, vec2(0), 0).x;
            false | let x = textureLoad(canvas, vec2(0)).x;
            true  | var x = varies; x = 0;
            true  | var x = varies; let p = &x; store(p);
            false | var v = array(varies, 0); store(&v[0]); let x = v[0];
            false | var v = array(1, 2); let p = &v[varies]; let x = *p;
            false | let x = 0; if varies == 0 { return; }
            true  | let x = 0; if same == 0 { return; } else if varies == 0 {}
            true  | let x = varies; return;
            false | let x = subgroupAdd(same);
            """)
    void agreesWithTintOnWhatMaySteerABarrier(boolean valid, String statements) {
        String text = "enable subgroups;\n" + GLOBALS + """
                @compute @workgroup_size(64)
                fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
                  %s
                  if x == 0 { workgroupBarrier(); }
                }
                """.formatted(statements);
        assertThat(passes(text)).isEqualTo(valid);
        assertThat(tintAccepts(text)).isEqualTo(valid);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | fn f(x: f32) { if x > 0 { _ = dpdx(x); } }
            true  | diagnostic(off, RULE); fn f(x: f32) { if x > 0 { _ = dpdx(x); } }
            true  | @diagnostic(warning, RULE) fn f(x: f32) { if x > 0 { _ = dpdx(x); } }
            true  | fn f(x: f32) { @diagnostic(off, RULE) if x > 0 {} else { _ = dpdx(x); } }
            false | fn f(x: f32) { if x > 0 @diagnostic(off, RULE) {} else { _ = dpdx(x); } }
            true  | fn f(x: f32) { switch i32(x) @diagnostic(off, RULE) { default { _ = dpdx(x); } } }
            true  | fn f(x: f32) { loop @diagnostic(off, RULE) { continuing { break if dpdx(x) > 0; } } }
            false | diagnostic(off, RULE); fn f(x: f32) { if x > 0 @diagnostic(error, RULE) { _ = dpdx(x); } }
            false | fn g() { _ = dpdx(1.0); } @diagnostic(off, RULE) fn f(x: f32) { if x > 0 { g(); } }
            """)
    void honoursDiagnosticFilters(boolean valid, String declarations) {
        String text = declarations.replace("RULE", "derivative_uniformity")
                + "@fragment fn main(@location(0) x: f32) { f(x); }";
        assertThat(passes(text)).isEqualTo(valid);
        assertThat(tintAccepts(text)).isEqualTo(valid);
    }

    @Test
    void agreesWithTintOnRandomPrograms() {
        int valid = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String text = DivergentPrograms.write(seed);
            boolean passes = passes(text);
            assertThat(passes).as("seed %d:%n%s", seed, text).isEqualTo(tintAccepts(text));
            valid += passes ? 1 : 0;
        }
        assertThat(valid).isBetween(PROGRAMS / 5, PROGRAMS * 4 / 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"merge-return", "hoist", "inline", "lower-out-params"})
    void setsKeepRandomProgramsUniform(String set) {
        Shaderules.Builder builder = Shaderules.builder().rules(set);
        Shaderules engine =
                (set.startsWith("lower") ? builder.option("lower-out-params.inout", "true") : builder).build();
        int changed = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String text = DivergentPrograms.write(seed);
            if (passes(text)) {
                Result result = engine.rewrite("random.wgsl", text.getBytes(UTF_8));
                assertThat(tintAccepts(result.outputText()))
                        .as("seed %d:%n%s%n%s", seed, text, result.outputText())
                        .isTrue();
                changed += result.changed() ? 1 : 0;
            }
        }
        assertThat(changed).isGreaterThan(PROGRAMS / 20);
    }

    @Test
    void nestsAChainThatWouldFailIfItWereFlat() {
        String text = GLOBALS + """
                fn is(n: i32) -> bool { mine = n; return same == n; }
                @compute @workgroup_size(64) fn main() {
                  var x = 0;
                  if !is(0) { x = varies; } else if !is(1) {} else if !is(2) {} else if !is(3) {}
                  else if !is(4) && x == 0 { workgroupBarrier(); }
                }
                """;
        Result result = Shaderules.builder().rules("hoist").build().rewrite("chain.wgsl", text.getBytes(UTF_8));
        assertThat(result.vetoes()).isEmpty();
        assertThat(result.outputText()).doesNotContain("else if");
        assertThat(tintAccepts(result.outputText())).isTrue();
    }

    @Test
    void blamesOnlyTheFunctionWhoseReturnsMustStay() {
        Shader shader = read(GLOBALS + """
                fn harmless(n: i32) -> i32 { if same > 0 { return n; } return 0; }
                fn fragile() {
                  var x = 0;
                  if same > 0 { x = harmless(varies); return; }
                  if x == 0 { workgroupBarrier(); }
                }
                """);
        Uniformity uniformity = new Uniformity(shader);
        assertThat(shader.functions())
                .filteredOn(f -> !uniformity.holdsWithOneExit(f))
                .extracting(Function::name)
                .containsExactly("fragile");
    }

    @Test
    void refusesOneOfTwoEditsThatOnlyFailTogether() {
        Shader shader = read(GLOBALS + """
                fn inner(p: ptr<function, i32>) -> i32 { *p = 1; return varies; }
                fn outer(n: i32, p: ptr<function, i32>) -> i32 { *p = 1; return n; }
                fn main() {
                  var a = 0; var b = 0;
                  _ = inner(&a); _ = outer(a, &b);
                  if b == 0 { workgroupBarrier(); }
                }
                """);
        Uniformity uniformity = new Uniformity(shader);
        assertThat(shader.functions())
                .filteredOn(f -> !uniformity.holdsWithJoinedOutputs(f))
                .extracting(Function::name)
                .containsExactly("outer");
    }

    @Test
    void followsLongChainsWithoutRecursion() {
        List<String> pieces = List.of(
                repeated(10_000, "fn f%2$d(n: i32) { f%1$d(n); }\n"),
                "fn f0(n: i32) { var x = n; if x == 0 {}",
                repeated(4_000, " else if x == %d { x = %d; }"),
                " if x" + " + x".repeat(40_000) + " == 0 { workgroupBarrier(); } }\n");
        String module = GLOBALS + String.join("", pieces);
        assertThat(passes(module + "fn main() { f10000(same); }")).isTrue();
        assertThat(passes(module + "fn main() { f10000(varies); }")).isFalse();
    }

    private static String repeated(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(i -> format.formatted(i, i + 1))
                .collect(Collectors.joining());
    }
}
