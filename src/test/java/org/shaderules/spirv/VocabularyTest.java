package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.api.Result;
import org.shaderules.api.RuleException;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.SpirvTools;
import org.shaderules.oracle.Vulkan;

/** Rules as users write them. Compiling is slow, so one file holds them all, and an option picks one. */
class VocabularyTest {
    private static final String COMPUTE = """
            #version 450
            layout(binding = 0) buffer Data { int v[]; } data;
            layout(constant_id = 3) const int STEP = 2;
            void main() {
                for (int i = 0; i < 2; i++) { data.v[i + 8] = data.v[i] * STEP; }
                data.v[10] = data.v[0] * 5;
            }
            """;
    private static final String FRAGMENT = """
            #version 450
            layout(binding = 0) uniform sampler2D map;
            layout(location = 0) in vec2 uv;
            layout(location = 0) out vec4 colour;
            void main() { colour = textureOffset(map, uv, ivec2(1)); }
            """;
    private static final String PRODUCT = "$p : OpIMul($x : left, right.isEverywhere(5))";
    private static final String SAMPLE = "$s : OpImageSampleImplicitLod()";

    /** Name, conditions, action. */
    private static final List<List<String>> RULES = List.of(
            List.of("around", PRODUCT, "edit.replace($p, clamp($p, constant(0), constant(50)));"),
            List.of("vectors", PRODUCT, """
                    Value v = mul(construct(vectorOf(floatType(), 3), convert(floatType(), $x)), constant(0.5));
                    Value w = select(less(v, constant(9.0)), add(v, constant(typeOf(v), 1, 2, 3)), negate(v));
                    edit.replace($p, convert(intType(), op("OpDot", swizzle(w, "zy"), builtin("FAbs", swizzle(w, "xx")))));"""),
            List.of("wide", PRODUCT, """
                    Value wide = op("OpTypeInt", 64, 1);
                    edit.replace($p, convert(intType(), div(mul(convert(wide, $x), constant(wide, -(1L << 40))), constant(wide, 1L << 39))));"""),
            List.of(
                    "in-loop",
                    "$p : OpIMul(loop != null, !right.constant)",
                    "edit.setOperand($p, \"right\", constant(3));"),
            List.of("function", PRODUCT, """
                    OpFunction twice = edit.addFunction("twice", intType(), intType());
                    OpVariable kept = edit.addGlobal("kept", "Private", intType());
                    edit.after(twice, assign(kept, twice.parameters().get(0)));
                    edit.replace(twice.exit(), returnOf(add(read(kept), read(kept))));
                    edit.replace($p, call(twice, $x));"""),
            List.of(
                    "default",
                    "$c : OpSpecConstant(name == \"STEP\", decorationValue(\"SpecId\") == 3)",
                    "edit.setOperand($c, \"value\", -4);"),
            List.of(
                    "image-operands",
                    SAMPLE,
                    "edit.setOperand($s, \"MinLod\", constant(1.0)); edit.setOperand($s, \"Bias\", constant(0.5));"),
            List.of("input", SAMPLE, """
                    OpVariable layer = edit.addGlobal("layer", "Input", intType());
                    edit.decorate(layer, "BuiltIn", "SampleId");
                    edit.decorate(layer, "Flat");
                    edit.replace($s, mul($s, convert(floatType(), read(layer))));"""),
            List.of(
                    "interface",
                    "$v : OpVariable(name == \"uv\", location == 0) $main : OpFunction(stage == \"fragment\")",
                    """
                    edit.rename($v, "st");
                    edit.decorate($v, "Location", 5);
                    edit.add(op("OpExecutionMode", $main, "EarlyFragmentTests"));"""),
            List.of(
                    "initializer",
                    "$v : OpVariable(name == \"colour\")",
                    "edit.setOperand($v, \"initializer\", constant($v.pointee(), 0.25));"),
            List.of(
                    "guard",
                    "$store : OpStore(pointer instanceof AccessChain, $x : object)",
                    "edit.insertIf($store, greater($x, constant(90)), op(\"OpReturn\"));"),
            List.of("in-header", "$merge : OpLoopMerge() $data : OpVariable(name == \"data\")", """
                    Value cell = index($data, constant(0), constant(20));
                    edit.insertIf($merge, greater(read(cell), constant(0)), assign(cell, sub(read(cell), constant(1))));"""),
            List.of(
                    "alpha-test",
                    SAMPLE,
                    "edit.insertIf($s, less(swizzle($s.coordinate(), \"x\"), constant(0.5)), op(\"OpKill\"));"),
            List.of("wrong-type", PRODUCT, "edit.setOperand($p, \"left\", constant(1.0));"),
            List.of("wrong-store", "$store : OpStore()", "edit.setOperand($store, \"object\", constant(true));"),
            List.of("wrong-order", PRODUCT, "edit.before($x, negate($p));"),
            List.of("wrong-place", PRODUCT, "edit.before($p, op(\"OpReturn\"));"),
            List.of("erased", "$main : OpFunction()", "edit.erase($main);"),
            List.of("wrong-opcode", PRODUCT, "edit.replace($p, op(\"OpIAd\", $x, $x));"),
            List.of("wrong-count", PRODUCT, "edit.replace($p, op(\"OpIAdd\", $x));"),
            List.of("wrong-operand", PRODUCT, "edit.setOperand($p, \"rihgt\", $x);"),
            List.of("fraction", PRODUCT, "edit.replace($p, constant($p.type(), 0.5));"));

    @TempDir
    static Path cache;

    private static Result run(String rule, String source) {
        String rules = RULES.stream()
                .map(each -> "rule \"%s\" when Option(name == \"mine.rule\", text == \"%1$s\") %s\nthen\n%s\nend\n"
                        .formatted(each.toArray()))
                .collect(Collectors.joining("", "for spirv\nonce\noption string rule = \"\" \"Which\"\n", ""));
        Shaderules engine = Shaderules.builder()
                .cacheIn(cache)
                .ruleText("mine.drl", rules)
                .option("mine.rule", rule)
                .build();
        Result result = engine.rewrite("a.spv", Glslang.compile(source, source.equals(COMPUTE) ? "comp" : "frag"));
        SpirvTools.validate(result.output());
        return result;
    }

    /** The buffer starts with 11 and 48. */
    @ParameterizedTest
    @CsvSource({
        "around, 10, 50",
        "vectors, 10, 104",
        "wide, 10, -22",
        "in-loop, 9, 144",
        "in-loop, 10, 55",
        "function, 10, 22",
        "guard, 8, 22",
        "guard, 9, 44",
        "in-header, 20, 48",
        "default, 8, -44"
    })
    void builtCodeComputesWhatItSays(String rule, int cell, int expected) {
        assertThat(Vulkan.run(run(rule, COMPUTE).output())[cell]).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "image-operands, Bias|ConstOffset|MinLod %float_0_5",
        "image-operands, OpCapability MinLod",
        "input, OpCapability SampleRateShading",
        "input, %uv %layer",
        "alpha-test, OpKill",
        "interface, OpDecorate %st Location 5",
        "interface, OpExecutionMode %main EarlyFragmentTests",
        "initializer, Output %"
    })
    void whatIsNeededIsDeclared(String rule, String text) {
        assertThat(Modules.lines(run(rule, FRAGMENT), text)).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "wrong-type, needs an integer shaped like i32",
        "wrong-store, OpStore needs i32",
        "wrong-order, does not dominate it",
        "wrong-place, cannot stand in the middle of a block",
        "erased, which is not defined",
        "wrong-opcode, did you mean OpIAdd",
        "wrong-count, lacks its operand",
        "wrong-operand, did you mean right",
        "fraction, not a whole number"
    })
    void aMistakeIsNamedWithItsRule(String rule, String message) {
        assertThatThrownBy(() -> run(rule, COMPUTE))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining(rule)
                .hasMessageContaining(message);
    }
}
