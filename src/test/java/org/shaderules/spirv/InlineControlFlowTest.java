package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.spirv.Modules.INLINE;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.branching;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;
import static org.shaderules.spirv.Modules.rewrite;
import static org.shaderules.spirv.Modules.rewriteUniversal;

import org.junit.jupiter.api.Test;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.ShaderException;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.SpirvTools;

class InlineControlFlowTest {
    private static final String CALLS_G_IN_CONTINUE = function("f", """
            OpBranch %_head
            %_head = OpLabel
            %_k = OpPhi %int %_n %_entry %_next %_step
            %_more = OpSLessThan %bool %_k %c100
            OpLoopMerge %_done %_step None
            OpBranchConditional %_more %_step %_done
            %_step = OpLabel
            %_next = OpFunctionCall %int %g %_k
            OpBranch %_head
            %_done = OpLabel
            OpReturnValue %_k
            """);

    private static String forwarding(String name, String callee) {
        return function(name, "%_r = OpFunctionCall %int %" + callee + " %_n\nOpReturnValue %_r\n");
    }

    private static Result inlineAll(String functions) {
        Result result = rewrite(INLINE, applying(functions));
        assertThat(lines(result, "OpFunctionCall")).isEmpty();
        assertThat(lines(result, "OpFunctionEnd")).hasSize(1);
        return result;
    }

    @Test
    void aCallMayDecideWhetherItsLoopGoesOn() {
        inlineAll(function("f", """
                OpBranch %_head
                %_head = OpLabel
                %_k = OpPhi %int %_n %_entry %_next %_step
                %_v = OpFunctionCall %int %g %_k
                %_low = OpSLessThan %bool %_v %c50
                OpLoopMerge %_done %_step None
                OpBranchConditional %_low %_step %_done
                %_step = OpLabel
                %_next = OpIAdd %int %_v %c1
                OpBranch %_head
                %_done = OpLabel
                %_last = OpPhi %int %_v %_head
                OpReturnValue %_last
                """) + branching("g"));
    }

    @Test
    void theReturnNeedNotBeTheLastBlock() {
        inlineAll(function("f", """
                %_big = OpSGreaterThan %bool %_n %c50
                OpSelectionMerge %_join None
                OpBranchConditional %_big %_then %_join
                %_join = OpLabel
                %_r = OpPhi %int %_less %_then %_n %_entry
                OpReturnValue %_r
                %_then = OpLabel
                %_less = OpISub %int %_n %c50
                OpBranch %_join
                """));
    }

    @Test
    void aReturnedParameterOrConstantIsCopied() {
        Result result = inlineAll(function("f", """
                %_a = OpFunctionCall %int %same %_n
                %_b = OpFunctionCall %int %seven %_n
                %_r = OpIMul %int %_a %_b
                OpReturnValue %_r
                """)
                + function("same", "OpReturnValue %_n\n")
                + function("seven", "OpReturnValue %c7\n"));
        assertThat(lines(result, "OpCopyObject")).hasSize(2);
    }

    @Test
    void anUnreachableTwoCallsBelowAContinueConstructBecomesABranch() {
        Result result = inlineAll(CALLS_G_IN_CONTINUE + forwarding("g", "h") + function("h", """
                %_fine = OpSGreaterThanEqual %bool %_n %c0
                OpSelectionMerge %_join None
                OpBranchConditional %_fine %_then %_never
                %_then = OpLabel
                %_sum = OpIAdd %int %_n %c7
                OpBranch %_join
                %_never = OpLabel
                OpUnreachable
                %_join = OpLabel
                OpReturnValue %_sum
                """));
        assertThat(lines(result, "OpUnreachable")).isEmpty();
    }

    @Test
    void theDeadMergeAfterTwoReturnsMayEnterAContinueConstruct() {
        inlineAll(CALLS_G_IN_CONTINUE + function("g", """
                %_big = OpSGreaterThan %bool %_n %c50
                OpSelectionMerge %_dead None
                OpBranchConditional %_big %_then %_else
                %_then = OpLabel
                OpReturnValue %c100
                %_else = OpLabel
                %_sum = OpIAdd %int %_n %c7
                OpReturnValue %_sum
                %_dead = OpLabel
                OpUnreachable
                """));
    }

    @Test
    void aKillTwoCallsBelowAContinueConstructKeepsTheOuterCall() {
        String module = applying(CALLS_G_IN_CONTINUE + forwarding("g", "h") + function("h", "OpKill\n"))
                .replace("GLCompute", "Fragment")
                .replace("LocalSize 64 1 1", "OriginUpperLeft");
        Result result = rewriteUniversal(INLINE, module);
        assertThat(lines(result, "OpFunctionCall")).hasSize(1);
        assertThat(result.vetoes())
                .map(Refusal::reason)
                .singleElement()
                .asString()
                .contains("continue construct");
    }

    @Test
    void aFunctionThatStaysOutlivesItsInlinedCallers() {
        Result result = rewrite(
                INLINE,
                applying(forwarding("f", "g")
                        + forwarding("g", "h")
                        + branching("h").replace("%int None", "%int DontInline")));
        assertThat(lines(result, "OpFunctionEnd")).hasSize(2);
        assertThat(result.vetoes())
                .map(Refusal::reason)
                .singleElement()
                .asString()
                .contains("DontInline");
    }

    @Test
    void recursiveCallsStayAndTheRestIsInlined() {
        Result result =
                rewriteUniversal(INLINE, applying(forwarding("f", "g") + forwarding("g", "h") + forwarding("h", "g")));
        assertThat(result.vetoes())
                .map(Refusal::reason)
                .hasSize(3)
                .allMatch(reason -> reason.endsWith(" is recursive"));
        assertThat(lines(result, "OpFunctionEnd")).hasSize(3);
    }

    @Test
    void functionsThatOnlyCallEachOtherGo() {
        String unused = forwarding("a", "b") + forwarding("b", "c") + forwarding("c", "a") + forwarding("d", "a");
        Result result = rewriteUniversal(INLINE, applying(forwarding("f", "g") + forwarding("g", "g") + unused));
        assertThat(lines(result, "OpFunctionEnd")).hasSize(2);
        assertThat(lines(result, "OpFunctionCall")).hasSize(2);
    }

    @Test
    void aCallThatBecomesTheOnlyOneAfterItsCallerWasPastedIsInlinedToo() {
        Shaderules once = Shaderules.builder().rules("inline-once").build();
        Result result = rewrite(once, applying(forwarding("f", "g") + forwarding("unused", "g") + branching("g")));
        assertThat(lines(result, "OpFunctionEnd")).hasSize(1);
    }

    @Test
    void exportsAreInlinedIntoAndImportsStay() {
        String imported = "%far = OpFunction %int None %fn_int\n%far_n = OpFunctionParameter %int\nOpFunctionEnd\n";
        String linkage =
                "OpDecorate %far LinkageAttributes \"far\" Import\nOpDecorate %g LinkageAttributes \"g\" Export\n";
        String module = applying(linkage, imported, forwarding("f", "far") + forwarding("g", "h") + branching("h"));
        Result result = rewriteUniversal(INLINE, "OpCapability Linkage\n" + module);
        assertThat(lines(result, "OpFunctionCall")).hasSize(1);
        assertThat(lines(result, "OpFunctionEnd")).hasSize(3);
        assertThat(result.vetoes())
                .map(Refusal::reason)
                .singleElement()
                .asString()
                .contains("has no body");
    }

    @Test
    void aChainOfThousandsOfCallsGrowsOnlyByItsCode() {
        StringBuilder chain = new StringBuilder(forwarding("f", "g0"));
        for (int link = 0; link < 3000; link++) {
            chain.append(forwarding("g" + link, "g" + (link + 1)));
        }
        Result result = inlineAll(chain + branching("g3000"));
        assertThat(lines(result, "OpLabel")).hasSize(3);
    }

    @Test
    void doublingAtEveryLevelIsRefused() {
        StringBuilder tree = new StringBuilder(forwarding("f", "g0"));
        for (int level = 0; level < 45; level++) {
            tree.append(function("g" + level, """
                    %_a = OpFunctionCall %int NEXT %_n
                    %_b = OpFunctionCall %int NEXT %_a
                    OpReturnValue %_b
                    """.replace("NEXT", "%g" + (level + 1))));
        }
        byte[] module = SpirvTools.assemble(applying(tree + branching("g45")));
        assertThatThrownBy(() -> INLINE.rewrite("a.spv", module))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining("--limit growth=");
    }
}
