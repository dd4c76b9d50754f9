package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.function;
import static org.shaderules.spirv.Modules.lines;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;

/** An index that a rewrite makes constant may be negative behind a guard, which is valid only for an unsigned one. */
class ConstantIndexTest {
    private static final String DECLARATIONS = """
            %minus = OpConstant %int -1
            %setting = OpSpecConstant %int -1
            %local_int = OpTypePointer Function %int
            """;
    private static final String LOOK_UP = function("g", """
            %_cell = OpAccessChain %buf_int %data %c0 %_n
            %_value = OpLoad %int %_cell
            OpReturnValue %_value
            """);

    @ParameterizedTest
    @CsvSource({
        "inline, %_r = OpFunctionCall %int %g %minus;%_i = OpIAdd %int %_r %c0",
        "fold, %_i = OpISub %int %c0 %c1",
        "promote-locals, OpStore %_v %minus;%_i = OpLoad %int %_v",
        "share-values, OpStore %_v %minus;%_i = OpLoad %int %_v",
        "simplify-branches, %_i = OpPhi %int %minus %_entry",
        "specialize, %_k = OpAccessChain %buf_int %data %c0 %setting;%_i = OpLoad %int %_k"
    })
    void aNegativeOneBecomesUnsigned(String set, String index) {
        String f = function("f", """
                %_v = OpVariable %local_int Function
                %_rest = OpSMod %int %_n %c100
                %_never = OpSGreaterThan %bool %_rest %c100
                OpSelectionMerge %_end None
                OpBranchConditional %_never %_guarded %_end
                %_guarded = OpLabel
                INDEX
                %_cell = OpAccessChain %buf_int %data %c0 %_i
                OpStore %_cell %_n
                OpBranch %_end
                %_end = OpLabel
                OpReturnValue %_n
                """.replace("INDEX", index.replace(';', '\n')));
        Shaderules.Builder builder = Shaderules.builder().rules(set);
        if (set.equals("specialize")) {
            builder.option("specialize.rest", "true");
        }
        Result result = Modules.rewrite(builder.build(), applying("", DECLARATIONS, f + LOOK_UP));
        assertThat(lines(result, "OpAccessChain")).anyMatch(chain -> chain.endsWith("%uint_4294967295"));
    }
}
