package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.SpirvTools;

/** Small modules for tests, and ways to look at what became of them. */
final class Modules {
    static final Shaderules INLINE = Shaderules.builder().rules("inline").build();
    static final Shaderules MERGE_RETURN =
            Shaderules.builder().rules("merge-return").build();

    private Modules() {}

    /** A compute shader that replaces each int {@code x} of its buffer by {@code %f(x)}; the test defines {@code %f}. */
    static String applying(String annotations, String declarations, String functions) {
        return """
                OpCapability Shader
                OpMemoryModel Logical GLSL450
                OpEntryPoint GLCompute %main "main" %gid
                OpExecutionMode %main LocalSize 64 1 1
                """ + annotations + """
                OpDecorate %gid BuiltIn GlobalInvocationId
                OpDecorate %ints ArrayStride 4
                OpDecorate %Data Block
                OpMemberDecorate %Data 0 Offset 0
                OpDecorate %data DescriptorSet 0
                OpDecorate %data Binding 0
                %void = OpTypeVoid
                %bool = OpTypeBool
                %int = OpTypeInt 32 1
                %int3 = OpTypeVector %int 3
                %ints = OpTypeRuntimeArray %int
                %Data = OpTypeStruct %ints
                %in_int3 = OpTypePointer Input %int3
                %buf_Data = OpTypePointer StorageBuffer %Data
                %buf_int = OpTypePointer StorageBuffer %int
                %fn_void = OpTypeFunction %void
                %fn_int = OpTypeFunction %int %int
                %c0 = OpConstant %int 0
                %c1 = OpConstant %int 1
                %c7 = OpConstant %int 7
                %c50 = OpConstant %int 50
                %c100 = OpConstant %int 100
                %gid = OpVariable %in_int3 Input
                %data = OpVariable %buf_Data StorageBuffer
                """ + declarations + """
                %main = OpFunction %void None %fn_void
                %main_entry = OpLabel
                %ids = OpLoad %int3 %gid
                %index = OpCompositeExtract %int %ids 0
                %cell = OpAccessChain %buf_int %data %c0 %index
                %argument = OpLoad %int %cell
                %answer = OpFunctionCall %int %f %argument
                OpStore %cell %answer
                OpReturn
                OpFunctionEnd
                """ + functions;
    }

    static String applying(String functions) {
        return applying("", "", functions);
    }

    /** {@code int name(int n)}, whose ids all begin with its name, with the given blocks after its entry label. */
    static String function(String name, String code) {
        return """
                %NAME = OpFunction %int None %fn_int
                %NAME_n = OpFunctionParameter %int
                %NAME_entry = OpLabel
                """.replace("NAME", name) + code.replace("%_", "%" + name + "_") + "OpFunctionEnd\n";
    }

    /** A function of three blocks. */
    static String branching(String name) {
        return function(name, """
                %_big = OpSGreaterThan %bool %_n %c50
                OpSelectionMerge %_join None
                OpBranchConditional %_big %_then %_join
                %_then = OpLabel
                OpBranch %_join
                %_join = OpLabel
                %_step = OpPhi %int %c1 %_then %c7 %_entry
                %_sum = OpIAdd %int %_n %_step
                OpReturnValue %_sum
                """);
    }

    /** Rewrites a Vulkan shader, and checks that the output is valid, computes the same and is left alone by a second run. */
    static Result rewrite(Shaderules engine, byte[] module) {
        Result result = engine.rewrite("a.spv", module);
        new Shader("a.spv", module).assertPreservedBy(result.output());
        assertThat(engine.rewrite("a.spv", result.output()).changed()).isFalse();
        return result;
    }

    static Result rewrite(Shaderules engine, String assembly) {
        return rewrite(engine, SpirvTools.assemble(assembly));
    }

    /** For a module that Vulkan would not take. */
    static Result rewriteUniversal(Shaderules engine, String assembly) {
        byte[] module = SpirvTools.assemble(assembly);
        SpirvTools.validateUniversal(module);
        Result result = engine.rewrite("a.spv", module);
        SpirvTools.validateUniversal(result.output());
        return result;
    }

    /** The output's instructions that contain {@code text}. */
    static List<String> lines(Result result, String text) {
        return SpirvTools.disassemble(result.output())
                .lines()
                .map(String::strip)
                .filter(line -> line.contains(text))
                .toList();
    }

    static int[] words(byte[] module) {
        int[] words = new int[module.length / Integer.BYTES];
        ByteBuffer.wrap(module).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    static byte[] bytes(int[] words, ByteOrder order) {
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(order);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    /** The place of the first instruction with this opcode. */
    static int find(int[] words, int opcode) {
        int at = SpirvModule.HEADER_WORDS;
        while (Words.opcode(words[at]) != opcode) {
            at += Words.count(words[at]);
        }
        return at;
    }
}
