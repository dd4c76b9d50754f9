package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.INLINE;
import static org.shaderules.spirv.Modules.MERGE_RETURN;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;
import static org.shaderules.spirv.Modules.rewrite;
import static org.shaderules.spirv.Modules.rewriteUniversal;

import org.junit.jupiter.api.Test;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Cases;

class MergeReturnTest {
    /** A loop that returns early; {@code inside} runs after that test, and {@code after} ends the function. */
    private static String loopWithReturn(String inside, String after) {
        return function("f", """
                OpBranch %_head
                %_head = OpLabel
                %_k = OpPhi %int %_n %_entry %_next %_step
                OpLoopMerge %_done %_step None
                OpBranch %_test
                %_test = OpLabel
                %_hit = OpIEqual %bool %_k %c50
                OpSelectionMerge %_go None
                OpBranchConditional %_hit %_quit %_go
                %_quit = OpLabel
                OpReturnValue %c7
                %_go = OpLabel
                """ + inside + """
                %_more = OpSLessThan %bool %_k %c50
                OpBranchConditional %_more %_step %_done
                %_step = OpLabel
                %_next = OpIAdd %int %_k %c7
                OpBranch %_head
                %_done = OpLabel
                """ + after);
    }

    private static Result merge(String functions) {
        Result result = rewrite(MERGE_RETURN, applying(functions));
        assertThat(lines(result, "OpReturnValue")).hasSize(1);
        return result;
    }

    @Test
    void aValueThatCrossesTheNewEdgeIsCarriedByAPhi() {
        Result result = merge(loopWithReturn(
                "%_square = OpIMul %int %_k %_k\n", "%_r = OpIAdd %int %_square %c1\nOpReturnValue %_r\n"));
        assertThat(lines(result, "OpIMul")).hasSize(1);
        assertThat(lines(result, " Function")).isEmpty();
    }

    @Test
    void aPointerIsRemadeFromItsCarriedIndex() {
        Result result = merge(loopWithReturn(
                "%_at = OpIAdd %int %_k %c100\n%_pointer = OpAccessChain %buf_int %data %c0 %_at\n",
                "%_r = OpLoad %int %_pointer\nOpReturnValue %_r\n"));
        assertThat(lines(result, "OpAccessChain")).hasSize(3);
    }

    @Test
    void theLoopsMergeBlockMayHeadTheNextLoop() {
        merge(loopWithReturn("%_square = OpIMul %int %_k %_k\n", """
                %_j = OpPhi %int %_square %_go %_less %_done
                %_less = OpISub %int %_j %c100
                %_again = OpSGreaterThan %bool %_less %c100
                OpLoopMerge %_end %_done None
                OpBranchConditional %_again %_done %_end
                %_end = OpLabel
                OpReturnValue %_less
                """));
    }

    @Test
    void aMergeBlockThatWasUnreachableMovesBehindItsNewDominator() {
        merge(function("f", """
                OpBranch %_head
                %_head = OpLabel
                OpLoopMerge %_done %_step None
                OpBranch %_body
                %_done = OpLabel
                OpReturnValue %c0
                %_body = OpLabel
                %_r = OpIAdd %int %_n %c7
                OpReturnValue %_r
                %_step = OpLabel
                OpBranch %_head
                """));
    }

    @Test
    void aReturnInADeadBlockNeedsNoSwitch() {
        Result result = merge(function("f", "OpReturnValue %_n\n%_dead = OpLabel\nOpReturnValue %c0\n"));
        assertThat(lines(result, "OpSwitch")).isEmpty();
    }

    @Test
    void aSwitchOnSixtyFourBitsHasTwoWordsACase() {
        String f = function("f", """
                %_wide = OpSConvert %long %_n
                OpSelectionMerge %_join None
                OpSwitch %_wide %_join 11 %_one 48 %_two
                %_one = OpLabel
                OpReturnValue %c1
                %_two = OpLabel
                OpBranch %_join
                %_join = OpLabel
                %_r = OpPhi %int %_n %_entry %c7 %_two
                OpReturnValue %_r
                """);
        String module = "OpCapability Int64\n" + applying("", "%long = OpTypeInt 64 1\n", f);
        assertThat(lines(rewriteUniversal(INLINE, module), "OpSwitch"))
                .hasSize(2)
                .anyMatch(line -> line.matches(".* 11 %\\w+ 48 %\\w+"));
    }

    @Test
    void aKernelNeedsNoStructure() {
        Result result = rewriteUniversal(MERGE_RETURN, """
                OpCapability Kernel
                OpCapability Addresses
                OpCapability Linkage
                OpMemoryModel Physical32 OpenCL
                OpDecorate %f LinkageAttributes "f" Export
                %bool = OpTypeBool
                %int = OpTypeInt 32 0
                %fn_int = OpTypeFunction %int %int
                %c7 = OpConstant %int 7
                """ + function("f", """
                %_big = OpUGreaterThan %bool %_n %c7
                OpBranchConditional %_big %_yes %_no
                %_yes = OpLabel
                OpReturnValue %c7
                %_no = OpLabel
                OpReturnValue %_n
                """));
        assertThat(lines(result, "OpReturnValue")).hasSize(1);
    }

    @Test
    void aValueThatCanOnlyBeLoadedAndStoredIsAVeto() {
        String declarations = """
                %short = OpTypeInt 16 1
                %Shorts = OpTypeStruct %short
                %buf_Shorts = OpTypePointer StorageBuffer %Shorts
                %buf_short = OpTypePointer StorageBuffer %short
                %shorts = OpVariable %buf_Shorts StorageBuffer
                """;
        String f = loopWithReturn(
                "%_pointer = OpAccessChain %buf_short %shorts %c0\n%_small = OpLoad %short %_pointer\n",
                "%_r = OpSConvert %int %_small\nOpReturnValue %_r\n");
        String module = applying("OpDecorate %Shorts Block\nOpMemberDecorate %Shorts 0 Offset 0\n", declarations, f);
        Result result = rewriteUniversal(INLINE, "OpCapability StorageBuffer16BitAccess\n" + module);
        assertThat(result.changed()).isFalse();
        assertThat(result.vetoes()).map(Refusal::transform).containsExactlyInAnyOrder("merge-return", "inline");
    }

    @Test
    void entryPointsAreMergedOnlyWhenAsked() {
        byte[] module = Cases.named("return-image-crosses-merge.spvasm").module();
        assertThat(rewrite(MERGE_RETURN, module).changed()).isFalse();
        Result merged = rewrite(
                Shaderules.builder()
                        .rules("merge-return")
                        .option("merge-return.entry-points", "true")
                        .build(),
                module);
        assertThat(lines(merged, "OpReturn")).hasSize(1);
        assertThat(lines(merged, "OpLoad")).hasSize(4);
    }
}
