package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.INLINE;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.branching;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;
import static org.shaderules.spirv.Modules.rewrite;
import static org.shaderules.spirv.Modules.rewriteUniversal;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shaderules.api.Result;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Glslang;

class InlineAnnotationsTest {
    private static final String CALLS_G_TWICE = function("f", """
            %_a = OpFunctionCall %int %g %_n
            %_b = OpFunctionCall %int %g %_a
            OpReturnValue %_b
            """);

    private static Result inlineCase(String name) {
        return rewrite(INLINE, Cases.named(name).module());
    }

    @Test
    void eachCopyHasTheNamesAndDecorations() {
        Result result = inlineCase("inline-decorations-and-names.spvasm");
        assertThat(lines(result, "OpName")).hasSize(2).allMatch(line -> line.endsWith("\"answer\""));
        assertThat(lines(result, "RelaxedPrecision")).hasSize(4);
    }

    @Test
    void copiesJoinTheDecorationGroup() {
        String group =
                "OpDecorate %group RelaxedPrecision\n%group = OpDecorationGroup\nOpGroupDecorate %group %g_sum %argument\n";
        Result result = rewrite(INLINE, applying(group, "", CALLS_G_TWICE + branching("g")));
        assertThat(lines(result, "OpGroupDecorate")).hasSize(3).allMatch(line -> line.split(" ").length == 3);
    }

    @Test
    void aRelaxedCallDoesNotRelaxTheCalleesArithmetic() {
        Result result = rewrite(INLINE, applying("OpDecorate %answer RelaxedPrecision\n", "", branching("f")));
        String relaxed = lines(result, "RelaxedPrecision").get(0).split(" ", -1)[1];
        assertThat(lines(result, relaxed + " = ")).singleElement().asString().contains("OpCopyObject");
    }

    @Test
    void aNonUniformParameterStaysNonUniform() {
        String module = applying("OpDecorate %g_n NonUniform\n", "", CALLS_G_TWICE + branching("g"));
        Result result = rewriteUniversal(
                INLINE,
                "; Version: 1.5\nOpCapability ShaderNonUniform\n"
                        + module.replace("\"main\" %gid", "\"main\" %gid %data"));
        assertThat(lines(result, " NonUniform")).hasSize(2);
    }

    @Test
    void theCallersLineComesBackAfterThePastedLines() {
        assertThat(lines(inlineCase("inline-line-information.spvasm"), "OpLine"))
                .map(line -> line.split(" ", -1)[2])
                .containsExactly("10", "3", "6", "10", "11");
    }

    @Test
    void aSampledImageIsRemadeBesideItsUse() {
        List<String> code = lines(inlineCase("inline-sampled-image-same-block.spvasm"), "Op");
        String sample = code.stream()
                .filter(line -> line.contains("OpImageSampleExplicitLod"))
                .findFirst()
                .orElseThrow();
        assertThat(code.get(code.indexOf(sample) - 1)).contains("OpSampledImage");
    }

    @Test
    void scopesTellThroughWhichCallsTheirCodeCame() {
        Result result = rewrite(INLINE, Glslang.compileWithDebugInfo("""
                #version 450
                layout(local_size_x = 64) in;
                layout(binding = 0) buffer Data { int v[]; } data;
                int inner(int n) { if (n > 50) { return 1; } return n; }
                int outer(int n) { return inner(n) * 2; }
                void main() {
                    int i = int(gl_GlobalInvocationID.x);
                    data.v[i] = outer(data.v[i]);
                    data.v[i] += outer(3);
                }
                """, "comp"));
        List<String[]> records = lines(result, "DebugInlinedAt").stream()
                .map(line -> line.split(" ", -1))
                .toList();
        assertThat(records).map(record -> record[6]).containsExactly("%uint_8", "%uint_5", "%uint_9", "%uint_5");
        assertThat(records.get(1)[8]).isEqualTo(records.get(0)[0]);
        assertThat(records.get(3)[8]).isEqualTo(records.get(2)[0]);
        for (String[] record : records) {
            assertThat(lines(result, "DebugScope")).anyMatch(scope -> scope.endsWith(" " + record[0]));
        }
        assertThat(lines(result, "DebugFunctionDefinition")).hasSize(1);
    }

    @Test
    void anOpenClDebugFunctionOutlivesItsFunction() {
        String declarations = """
                %source = OpExtInst %void %debug DebugSource %file
                %unit = OpExtInst %void %debug DebugCompilationUnit 1 4 %source HLSL
                %signature = OpExtInst %void %debug DebugTypeFunction FlagIsPublic %void
                %in_f = OpExtInst %void %debug DebugFunction %file %signature %source 3 1 %unit %file FlagIsPublic 3 %f
                %in_main = OpExtInst %void %debug DebugFunction %file %signature %source 9 1 %unit %file FlagIsPublic 9 %main
                """;
        String f = function(
                "f",
                "%_scope = OpExtInst %void %debug DebugScope %in_f\n%_r = OpIAdd %int %_n %c1\nOpReturnValue %_r\n");
        String module = applying("%file = OpString \"a.hlsl\"\n", declarations, f)
                .replace("OpMemoryModel", "%debug = OpExtInstImport \"OpenCL.DebugInfo.100\"\nOpMemoryModel")
                .replace(
                        "%answer =",
                        "%scope = OpExtInst %void %debug DebugScope %in_main\nOpLine %file 12 1\n%answer =");
        Result result = rewriteUniversal(INLINE, module);
        assertThat(lines(result, "DebugInlinedAt")).singleElement().asString().contains("DebugInlinedAt 12 ");
        assertThat(lines(result, "DebugInfoNone")).hasSize(1);
        assertThat(lines(result, "OpFunctionEnd")).hasSize(1);
    }
}
