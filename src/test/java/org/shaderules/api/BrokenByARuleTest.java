package org.shaderules.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.shaderules.oracle.Shader;

/** An edit that would leave a shader invalid is an error that names its rule. */
class BrokenByARuleTest {
    private static final String SPIRV = """
            OpBranch(inContinueConstruct) | edit.insertIf($n, constant(true), op("OpKill")); | in a continue construct
            OpFunction(entryPoint) | edit.after($n, call($n)); | no entry point
            OpExtInst(name == "Normalize") | edit.replace($n, builtin("Length", $n.type(), $n.first())); | a float result
            OpImageSampleImplicitLod() | edit.setOperand($n, "coordinate", constant(1)); | needs floats
            OpImageSampleImplicitLod() | edit.setOperand($n, "Lod", constant(1.0)); | ExplicitLod
            OpFunctionCall() | edit.setOperand($n, 4, constant(1.0)); | a pointer to vec3<f32> in Function
            """;
    private static final String GLSL = """
            BuiltinCall(name == "normalize") | edit.replace($n, "vec4({}, 1.0)", $n.first()); | dot cannot take
            BuiltinCall(name == "texture") | edit.replace($n, "vec4({}, 1.0)", $n.second()); | 3 components
            BuiltinCall(name == "texture") | edit.rename($n, "dot"); | dot cannot take sampler2D
            BuiltinCall(name == "texture") | edit.rename($n, "texturr"); | there is no function texturr
            Return(value != null) | edit.erase($n); | without returning a value
            Function(name == "shade") | edit.prepend($n.body(), "shade(n);"); | may not call itself
            Function(name == "main") | edit.rename($n, "oldMain"); | main keeps its name
            Function(name == "main") | edit.addGlobal("#define A 1"); | holds a directive
            Assignment(operator == Operator.ADD) | edit.replace($n.value(), "true"); | += cannot take
            Variable(name == "uv") | edit.setAttribute($n, "flatt"); | no qualifier flatt
            """;
    private static final String WGSL = """
            Field(name == "normal") | edit.erase($n); | Out has 1 fields, not 2
            """;

    /** One file holds all the rules of a table, so that it is compiled once, and an option picks the one to run. */
    private static Stream<DynamicTest> tests(String table, String dialect, String name) {
        List<String[]> rows = table.lines().map(line -> line.split(" \\| ")).toList();
        StringBuilder rules = new StringBuilder("for " + dialect + "\nonce\noption int row = 0 \"The rule to run\"\n");
        for (int row = 0; row < rows.size(); row++) {
            rules.append("rule \"r%d\" when Option(number == %d) $n : %s then %s\nend\n"
                    .formatted(row, row, rows.get(row)[0], rows.get(row)[1]));
        }
        Shader source = Shader.read(Path.of("src/test/resources/rewrites/shaders", name.replace(".spv", "")));
        byte[] shader = name.endsWith(".spv") ? source.module() : source.bytes();
        return IntStream.range(0, rows.size())
                .mapToObj(row -> DynamicTest.dynamicTest(rows.get(row)[2], () -> {
                    Shaderules engine = Shaderules.builder()
                            .cacheIn(Path.of("target/rule-cache"))
                            .ruleText("mine.drl", rules.toString())
                            .option("mine.row", String.valueOf(row))
                            .build();
                    assertThatThrownBy(() -> engine.rewrite(name, shader))
                            .isInstanceOf(RuleException.class)
                            .hasMessageContainingAll("rule \"r" + row + "\"", rows.get(row)[2]);
                }));
    }

    @TestFactory
    Stream<DynamicTest> inSpirv() {
        return tests(SPIRV, "spirv", "lit.frag.spv");
    }

    @TestFactory
    Stream<DynamicTest> inGlsl() {
        return tests(GLSL, "source", "lit.frag");
    }

    @TestFactory
    Stream<DynamicTest> inWgsl() {
        return tests(WGSL, "source", "lit.wgsl");
    }
}
