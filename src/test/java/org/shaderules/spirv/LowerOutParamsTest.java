package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;

class LowerOutParamsTest {
    private static final Shaderules OUT =
            Shaderules.builder().rules("lower-out-params").build();
    private static final Shaderules ALL = Shaderules.builder()
            .rules("lower-out-params")
            .option("lower-out-params.inout", "true")
            .build();

    private static final String TYPES = """
            %ptr = OpTypePointer Function %int
            %fn_one = OpTypeFunction %void %ptr %int
            %fn_two = OpTypeFunction %void %ptr %ptr
            """;

    /** {@code f} gives {@code g} its argument, and a variable that holds 7, which it then returns. */
    private static String passing(String annotations, String code) {
        return Modules.applying(
                annotations, TYPES, Modules.function("f", """
                %_x = OpVariable %ptr Function %c7
                %_call = OpFunctionCall %void %g %_x %_n
                %_value = OpLoad %int %_x
                OpReturnValue %_value
                """) + """
                %g = OpFunction %void None %fn_one
                %p = OpFunctionParameter %ptr
                %n = OpFunctionParameter %int
                %entry = OpLabel
                """ + code + "OpReturn\nOpFunctionEnd\n");
    }

    private static String branching(String then, String otherwise) {
        return """
                %big = OpSGreaterThan %bool %n %c50
                OpSelectionMerge %join None
                OpBranchConditional %big %then %else
                %then = OpLabel
                THEN
                OpBranch %join
                %else = OpLabel
                ELSE
                OpBranch %join
                %join = OpLabel
                """.replace("THEN", then).replace("ELSE", otherwise);
    }

    private static String twoPointers(String name, String code) {
        return ("%NAME = OpFunction %void None %fn_two\n%_a = OpFunctionParameter %ptr\n%_b = OpFunctionParameter %ptr\n%_entry = OpLabel\n"
                        + code + "OpReturn\nOpFunctionEnd\n")
                .replace("%_", "%NAME_")
                .replace("NAME", name);
    }

    private static String forwarding(String second) {
        return Modules.applying(
                "OpName %g \"g\"\nOpName %h \"h\"\n",
                TYPES,
                Modules.function("f", """
                %_x = OpVariable %ptr Function %c7
                %_y = OpVariable %ptr Function %c7
                %_call = OpFunctionCall %void %g %_x SECOND
                %_value = OpLoad %int %_x
                OpReturnValue %_value
                """.replace("SECOND", second))
                        + twoPointers("g", "%_call = OpFunctionCall %void %h %_a %_b\n")
                        + twoPointers(
                                "h",
                                "OpStore %_a %c1\n%_seen = OpLoad %int %_b\n%_sum = OpIAdd %int %_seen %c50\nOpStore %_a %_sum\n"));
    }

    @Test
    void aPointerWrittenOnEveryPathIsAnOut() {
        Result result = Modules.rewrite(
                OUT, passing("", branching("OpStore %p %n", "%q = OpCopyObject %ptr %p\nOpStore %q %c1")));
        assertThat(Modules.lines(result, "OpFunctionParameter")).hasSize(2).noneMatch(line -> line.contains("ptr"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "%old = OpLoad %int %p\nOpStore %p %old"})
    void onePathThatKeepsOrReadsTheValueMakesItAnInout(String otherwise) {
        String module = passing("", branching("OpStore %p %n", otherwise));
        assertThat(Modules.rewrite(OUT, module).changed()).isFalse();
        assertThat(Modules.lines(Modules.rewrite(ALL, module), "OpFunctionParameter"))
                .hasSize(3)
                .noneMatch(line -> line.contains("ptr"));
    }

    @Test
    void outputsAreFollowedThroughCalls() {
        Result result = Modules.rewrite(OUT, forwarding("%_y"));
        assertThat(Modules.lines(result, "OpFunctionCall"))
                .hasSize(3)
                .allMatch(line -> line.contains("OpFunctionCall %int"));
    }

    @Test
    void oneVariablePassedTwiceIsAVetoAtEveryDepth() {
        Result result = Modules.rewrite(ALL, forwarding("%_x"));
        assertThat(result.changed()).isFalse();
        assertThat(result.vetoes())
                .extracting(Refusal::reason)
                .containsExactlyInAnyOrder(
                        "a call may pass one variable to g twice", "a call may pass one variable to h twice");
    }

    @Test
    void aLoneOutputGivesTheFunctionItsPrecision() {
        Result result =
                Modules.rewrite(OUT, passing("OpName %g \"g\"\nOpDecorate %p RelaxedPrecision\n", "OpStore %p %n\n"));
        assertThat(Modules.lines(result, "RelaxedPrecision")).contains("OpDecorate %g RelaxedPrecision");
    }

    @Test
    void namesAndPrecisionMoveToTheFields() {
        Result result = Modules.rewrite(OUT, Glslang.compile("""
                #version 450
                layout(binding = 0) buffer Data { int v[]; } data;
                int divide(int n, out mediump int result) { result = n % 7; return n / 7; }
                void unused() {}
                void main() { int rest; data.v[1] = divide(data.v[0], rest); data.v[2] = rest; }
                """, "comp"));
        assertThat(Modules.lines(result, " %divide_Result "))
                .contains(
                        "OpMemberName %divide_Result 0 \"result\"",
                        "OpMemberName %divide_Result 1 \"result_1\"",
                        "OpMemberDecorate %divide_Result 1 RelaxedPrecision");
    }

    @Test
    void aFunctionThatNothingCallsStays() {
        Result result = Modules.rewrite(OUT, passing("", "OpStore %p %n\n") + Modules.branching("idle"));
        assertThat(Modules.lines(result, "OpFunctionEnd")).hasSize(4);
    }

    @Test
    void anExportKeepsAShimThatASecondRunLeavesAlone() {
        String module = passing("OpDecorate %g LinkageAttributes \"g\" Export\n", "OpStore %p %n\n");
        Result result = Modules.rewriteUniversal(OUT, "OpCapability Linkage\n" + module);
        String exported = Modules.lines(result, "Export").get(0).split(" ", -1)[1];
        assertThat(Modules.lines(result, exported + " = OpFunction "))
                .singleElement()
                .asString()
                .contains("%void");
        assertThat(Modules.lines(result, "OpFunctionCall"))
                .hasSize(3)
                .allMatch(line -> line.contains("OpFunctionCall %int"));
        assertThat(ALL.rewrite("a.spv", result.output()).changed()).isFalse();
    }

    @Test
    void aPointerGivenToAnImportEscapes() {
        String module = passing(
                        "OpDecorate %import LinkageAttributes \"import\" Import\n",
                        "OpStore %p %n\n%away = OpFunctionCall %void %import %p %n\n")
                .replace("%main = OpFunction", """
                        %import = OpFunction %void None %fn_one
                        %import_p = OpFunctionParameter %ptr
                        %import_n = OpFunctionParameter %int
                        OpFunctionEnd
                        %main = OpFunction""");
        Result result = Modules.rewriteUniversal(OUT, "OpCapability Linkage\n" + module);
        assertThat(result.changed()).isFalse();
        assertThat(result.vetoes())
                .filteredOn(veto -> veto.transform().equals("lower-out-params"))
                .singleElement()
                .extracting(Refusal::reason)
                .asString()
                .contains("something unknown");
    }
}
