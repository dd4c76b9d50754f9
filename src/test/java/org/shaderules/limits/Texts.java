package org.shaderules.limits;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shaderules.oracle.Shader;

/** Large shaders from few words. */
final class Texts {
    private static final String GLSL = "#version 450\nlayout(binding = 0) buffer Data { int data[]; };\n";
    private static final String WGSL = "@group(0) @binding(0) var<storage, read_write> data: array<i32>;\n";
    private static final String ASSEMBLY = """
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main "main"
            OpExecutionMode %main LocalSize 1 1 1
            %void = OpTypeVoid
            %action = OpTypeFunction %void
            %bool = OpTypeBool
            %int = OpTypeInt 32 1
            %one = OpConstant %int 1
            %unary = OpTypeFunction %int %int
            %pointer = OpTypePointer Workgroup %int
            %data = OpVariable %pointer Workgroup
            """;

    private Texts() {}

    /** A line for each number from 1 to {@code count}, which stands for {@code @}; {@code ~} is the number before. */
    static String lines(int count, String line) {
        return numbered(IntStream.rangeClosed(1, count), line);
    }

    /** As {@link #lines}, from {@code count} down. */
    static String linesDown(int count, String line) {
        return numbered(IntStream.iterate(count, n -> n > 0, n -> n - 1), line);
    }

    private static String numbered(IntStream numbers, String line) {
        return numbers.mapToObj(n -> line.replace("@", String.valueOf(n)).replace("~", String.valueOf(n - 1)))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** Its entry point calls {@code int top(int)}, which the declarations define. */
    static Shader glsl(String name, String declarations) {
        return new Shader(name + ".comp", GLSL + declarations + "\nvoid main() { data[0] = top(data[1]); }\n");
    }

    /** As {@link #glsl}. */
    static Shader wgsl(String name, String declarations) {
        String main = "\n@compute @workgroup_size(1) fn main() { data[0] = top(data[1]); }\n";
        return new Shader(name + ".wgsl", WGSL + declarations + main);
    }

    /** As {@link #glsl}. */
    static Shader assembly(String name, String declarations) {
        return new Shader(name + ".spvasm", ASSEMBLY + declarations + """
                %main = OpFunction %void None %action
                %entry = OpLabel
                %in = OpLoad %int %data
                %out = OpFunctionCall %int %top %in
                OpStore %data %out
                OpReturn
                OpFunctionEnd
                """);
    }

    /** The function {@code %NAME} in assembly, whose parameter is {@code %NAME_x}. */
    static String function(String name, String body) {
        return "%N = OpFunction %int None %unary\n%N_x = OpFunctionParameter %int\n%N_entry = OpLabel\n"
                        .replace("%N", "%" + name)
                + body + "\nOpFunctionEnd\n";
    }
}
