package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.SpirvTools;

/** The optimiser on valid modules that glslang would never write. */
class UnusualModulesTest {
    private static final Shaderules SIMPLIFY =
            Shaderules.builder().rules("simplify").build();
    private static final Shaderules OPTIMIZE =
            Shaderules.builder().rules("optimize").build();
    private static final String LOCAL = "%local_int = OpTypePointer Function %int\n";
    private static final String LOADS_IN_VAIN = function("f", """
            %_cell = OpAccessChain %buf_int %data %c0 %c1
            %_unused = OpLoad %int %_cell
            OpReturnValue %_n
            """);

    @Test
    void anAccessChainWithNoIndexIsTheWholeVariable() {
        Result result = Modules.rewrite(OPTIMIZE, applying("", LOCAL, function("f", """
                %_v = OpVariable %local_int Function
                %_same = OpAccessChain %local_int %_v
                OpStore %_same %c7
                %_r = OpLoad %int %_same
                OpReturnValue %_r
                """)));
        assertThat(lines(result, "OpStore")).singleElement().asString().endsWith("%int_7");
    }

    @Test
    void aPrivateVariableMayLoseItsLastUseBeforeItIsMoved() {
        String declarations = "%private_int = OpTypePointer Private %int\n%p = OpVariable %private_int Private\n";
        String module = applying("", declarations, function("f", "OpReturnValue %_n\n"))
                .replace("%answer =", "%unused = OpLoad %int %p\n%answer =");
        assertThat(lines(Modules.rewrite(SIMPLIFY, module), "Private")).isEmpty();
    }

    @Test
    void aFunctionMayGoWhileItsVariablesWaitToBePromoted() {
        String f = function("f", """
                %_a = OpVariable %local_int Function %c1
                OpCopyMemory %_a %_a
                %_never = OpSLessThan %bool %c7 %c1
                OpSelectionMerge %_end None
                OpBranchConditional %_never %_then %_end
                %_then = OpLabel
                %_r = OpFunctionCall %int %g %_n
                OpBranch %_end
                %_end = OpLabel
                OpReturnValue %_n
                """);
        String g = function("g", """
                %_v = OpVariable %local_int Function
                OpStore %_v %_n
                %_r = OpLoad %int %_v
                OpReturnValue %_r
                """);
        assertThat(lines(Modules.rewrite(SIMPLIFY, applying("", LOCAL, f + g)), "OpFunctionEnd"))
                .hasSize(2);
    }

    @Test
    void aMarkedLoopIsUnrolledThoughASwitchHoldsItsTestAndManyContinues() {
        StringBuilder continues = new StringBuilder();
        for (String limit : List.of("c100", "c50", "c7")) {
            continues.append("""
                    %_over_K = OpSGreaterThan %bool %_sum %K
                    OpSelectionMerge %_under_K None
                    OpBranchConditional %_over_K %_skip_K %_under_K
                    %_skip_K = OpLabel
                    %_less_K = OpSDiv %int %_sum %K
                    OpBranch %_join
                    %_under_K = OpLabel
                    """.replace("K", limit));
        }
        Result result = Modules.rewrite(OPTIMIZE, applying(function("f", """
                OpBranch %_header
                %_header = OpLabel
                %_i = OpPhi %int %c0 %_entry %_next %_continue
                %_sum = OpPhi %int %_n %_entry %_new %_continue
                OpLoopMerge %_end %_continue Unroll
                OpBranch %_switch
                %_switch = OpLabel
                OpSelectionMerge %_join None
                OpSwitch %c0 %_test
                %_test = OpLabel
                %_more = OpSLessThan %bool %_i %c7
                OpBranchConditional %_more %_body %_end
                %_body = OpLabel
                """ + continues + """
                %_grown = OpIMul %int %_sum %c50
                OpBranch %_join
                %_join = OpLabel
                %_new = OpPhi %int %_less_c100 %_skip_c100 %_less_c50 %_skip_c50 %_less_c7 %_skip_c7 %_grown %_under_c7
                %_next = OpIAdd %int %_i %c1
                OpBranch %_continue
                %_continue = OpLabel
                OpBranch %_header
                %_end = OpLabel
                OpReturnValue %_sum
                """)));
        assertThat(lines(result, "OpLoopMerge")).isEmpty();
    }

    @Test
    void aMemberThatAGroupMakesVolatileIsStillLoaded() {
        String group = "OpDecorate %group Volatile\n%group = OpDecorationGroup\nOpGroupMemberDecorate %group %Data 0\n";
        Result result = Modules.rewriteUniversal(OPTIMIZE, applying(group, "", LOADS_IN_VAIN));
        assertThat(lines(result, "OpLoad %int")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Volatile", "Coherent"})
    void aParameterIsNotPastedOverAnArgumentThatPromisesLess(String decoration) {
        String functions = function("f", "%_r = OpFunctionCall %int %g %data\nOpReturnValue %_r\n") + """
                %g = OpFunction %int None %fn_buffer
                %given = OpFunctionParameter %buf_Data
                %g_entry = OpLabel
                %g_cell = OpAccessChain %buf_int %given %c0 %c100
                %g_value = OpLoad %int %g_cell
                OpReturnValue %g_value
                OpFunctionEnd
                """;
        String module = applying(
                        "OpDecorate %given " + decoration + "\n",
                        "%fn_buffer = OpTypeFunction %int %buf_Data\n",
                        functions)
                .replace("OpMemoryModel", "OpCapability VariablePointersStorageBuffer\nOpMemoryModel");
        assertThat(Modules.rewriteUniversal(Modules.INLINE, module).vetoes())
                .map(Refusal::reason)
                .singleElement()
                .asString()
                .contains("Volatile or Coherent");
        String alike = module.replace("OpDecorate %given", "OpDecorate %data " + decoration + "\nOpDecorate %given");
        assertThat(lines(Modules.rewriteUniversal(Modules.INLINE, alike), "OpFunctionCall"))
                .isEmpty();
    }

    /** {@code f} asks for the levels of an image that a call gave it in an earlier block, after a guard in a construct. */
    private static String usingAnImageLater(String construct) {
        String declarations = """
                %float = OpTypeFloat 32
                %image = OpTypeImage %float 2D 0 0 0 1 Unknown
                %handle = OpTypePointer UniformConstant %image
                %texture = OpVariable %handle UniformConstant
                %fn_image = OpTypeFunction %image
                """;
        String functions = function("f", construct + """
                %_body = OpLabel
                %_big = OpSGreaterThan %bool %_n %c7
                OpSelectionMerge %_rest None
                OpBranchConditional %_big %_early %_rest
                %_early = OpLabel
                OpReturnValue %c1
                %_rest = OpLabel
                %_image = OpFunctionCall %image %g
                OpBranch %_end
                %_end = OpLabel
                %_levels = OpImageQueryLevels %int %_image
                OpReturnValue %_levels
                """) + """
                %g = OpFunction %image None %fn_image
                %g_entry = OpLabel
                %g_image = OpLoad %image %texture
                OpReturnValue %g_image
                OpFunctionEnd
                """;
        return applying("OpDecorate %texture DescriptorSet 0\nOpDecorate %texture Binding 1\n", declarations, functions)
                .replace("OpMemoryModel", "OpCapability ImageQuery\nOpMemoryModel");
    }

    @Test
    void aGuardClauseCutsNoImageOffFromItsUse() {
        Result result = Modules.rewriteUniversal(Modules.MERGE_RETURN, usingAnImageLater("OpBranch %_body\n"));
        assertThat(lines(result, "OpReturnValue")).hasSize(2);
    }

    @Test
    void anImageFromACallKeepsTheReturnsOnlyUntilThatIsInlined() {
        String module = usingAnImageLater("OpSelectionMerge %_end None\nOpSwitch %c0 %_body\n");
        assertThat(Modules.rewriteUniversal(Modules.MERGE_RETURN, module).vetoes())
                .hasSize(1);
        Result result = Modules.rewriteUniversal(Modules.INLINE, module);
        assertThat(lines(result, "OpFunctionCall")).isEmpty();
        assertThat(result.vetoes()).isEmpty();
    }

    @Test
    void aFunctionWhoseRecursionFoldsAwayIsInlined() {
        Result result = Modules.rewriteUniversal(OPTIMIZE, applying(function("f", """
                %_never = OpSLessThan %bool %c7 %c1
                OpSelectionMerge %_end None
                OpBranchConditional %_never %_then %_end
                %_then = OpLabel
                %_r = OpFunctionCall %int %f %_n
                OpBranch %_end
                %_end = OpLabel
                OpReturnValue %_n
                """)));
        assertThat(lines(result, "OpFunctionCall")).isEmpty();
        assertThat(result.vetoes()).isEmpty();
    }

    @Test
    void oneSessionCanMergeReturnsInlineAndSimplify(@TempDir Path folder) throws IOException {
        Path both = Files.writeString(folder.resolve("both.drl"), "for spirv\nextends inline\nextends simplify\n");
        Shaderules engine = Shaderules.builder().rules(both.toString()).build();
        Result result = Modules.rewrite(engine, applying(function("f", """
                %_big = OpSGreaterThan %bool %_n %c50
                OpSelectionMerge %_small None
                OpBranchConditional %_big %_early %_small
                %_early = OpLabel
                OpReturnValue %c7
                %_small = OpLabel
                OpReturnValue %c100
                """)));
        assertThat(lines(result, "OpFunctionCall")).isEmpty();
        assertThat(lines(result, "OpSelect ")).hasSize(1);
    }

    @Test
    void aValueTooLargeForItsFloatIsRefused() {
        String declarations = "%float = OpTypeFloat 32\n%gain = OpSpecConstant %float 1\n";
        byte[] module = SpirvTools.assemble(applying("OpDecorate %gain SpecId 4\n", declarations, LOADS_IN_VAIN));
        Shaderules engine = Shaderules.builder()
                .rules("specialize")
                .option("specialize.values", "4:1e39")
                .build();
        assertThatThrownBy(() -> engine.rewrite("a.spv", module)).hasMessageContaining("fits a float of 32 bits");
    }
}
