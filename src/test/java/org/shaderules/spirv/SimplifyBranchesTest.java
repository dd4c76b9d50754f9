package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;
import static org.shaderules.spirv.Modules.rewrite;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.SpirvTools;

/** What the specification asks for, and neither the validator nor a device would miss. */
class SimplifyBranchesTest {
    private static final Shaderules SIMPLIFY =
            Shaderules.builder().rules("simplify-branches").build();

    @Test
    void aSumThatMustNotOverflowStaysBehindItsTest() {
        String guarded = function("f", """
                %_small = OpSLessThan %bool %_n %c50
                OpSelectionMerge %_join None
                OpBranchConditional %_small %_then %_join
                %_then = OpLabel
                %_sum = OpIAdd %int %_n %c100
                OpBranch %_join
                %_join = OpLabel
                %_result = OpPhi %int %_sum %_then %c7 %_entry
                OpReturnValue %_result
                """);
        String promising = applying("OpDecorate %f_sum NoSignedWrap\n", "", guarded)
                .replace("OpMemoryModel", "OpExtension \"SPV_KHR_no_integer_wrap_decoration\"\nOpMemoryModel");

        assertThat(lines(rewrite(SIMPLIFY, applying(guarded)), "OpBranchConditional"))
                .isEmpty();
        assertThat(lines(rewrite(SIMPLIFY, promising), "OpBranchConditional")).hasSize(1);
    }

    @Test
    void casesWithOneLabelStaySideBySide() {
        String module = applying(function("f", """
                OpSelectionMerge %_join None
                OpSwitch %_n %_other 1 %_first 2 %_second 3 %_third
                %_first = OpLabel
                OpBranch %_join
                %_second = OpLabel
                OpReturnValue %c7
                %_third = OpLabel
                OpBranch %_join
                %_other = OpLabel
                OpReturnValue %c50
                %_join = OpLabel
                OpReturnValue %c100
                """));

        List<String> words = List.of(
                lines(rewrite(SIMPLIFY, module), "OpSwitch").getFirst().strip().split(" +"));
        assertThat(List.of(words.get(4), words.get(6), words.get(8))).doesNotHaveDuplicates();
    }

    @Test
    void noEditLeavesABranchWithOneLabelTwice() {
        byte[] module = SpirvTools.assemble(applying(function("f", """
                %_small = OpSLessThan %bool %_n %c50
                OpSelectionMerge %_join DontFlatten
                OpBranchConditional %_small %_empty %_join
                %_empty = OpLabel
                OpBranch %_join
                %_join = OpLabel
                OpReturnValue %_n
                """)));

        Result first = SIMPLIFY.rewrite("a.spv", module, Settings.DEFAULT.withStopAfter(1));

        assertThat(first.firings()).containsOnlyKeys("simplify-branches.empty-block");
        assertThat(lines(first, "OpBranchConditional")).isEmpty();
        SpirvTools.validate(first.output());
    }
}
