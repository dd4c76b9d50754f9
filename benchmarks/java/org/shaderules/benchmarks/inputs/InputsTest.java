package org.shaderules.benchmarks.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.SpirvTools;

class InputsTest {
    private static final int OP_FUNCTION = 54;
    private static final int OP_FUNCTION_CALL = 57;

    @Test
    void theProductionSetHasTheShapeThatItClaims() {
        List<Shader> sources = Inputs.named("production", Format.GLSL);
        List<byte[]> modules = sources.stream().map(Shader::module).toList();
        long[] sizes = modules.stream()
                .mapToLong(each -> opcodes(each).count())
                .sorted()
                .toArray();
        long inlined = modules.stream()
                .flatMapToInt(each -> opcodes(SpirvTools.optimize(each, SpirvTools.INLINE)))
                .count();

        assertThat(sizes).hasSize(270);
        assertNear(sources.stream().mapToLong(each -> each.bytes().length).sum(), 11_700_000);
        assertNear(modules.stream().flatMapToInt(InputsTest::opcodes).count(), 550_000);
        assertNear(sizes[135], 548);
        assertNear(sizes[243], 4_300);
        assertNear(sizes[269], 44_700);
        assertNear(count(modules, OP_FUNCTION), 1_876);
        assertNear(count(modules, OP_FUNCTION_CALL), 7_471);
        assertNear(inlined, 1_265_000);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIRV", "WGSL"})
    void everyKindOfInputIsValid(Format format) {
        for (String name :
                List.of("production", "benchmarks/shaders", "calls-9", "returns-9", "functions-9", "chain-9")) {
            List<Shader> shaders = Inputs.named(name, format);
            assertThat(shaders).as(name).isNotEmpty();
            shaders.forEach(Shader::validate);
        }
    }

    private static void assertNear(long actual, long expected) {
        assertThat(actual).isCloseTo(expected, withinPercentage(12));
    }

    private static long count(List<byte[]> modules, int opcode) {
        return modules.stream()
                .flatMapToInt(InputsTest::opcodes)
                .filter(each -> each == opcode)
                .count();
    }

    private static IntStream opcodes(byte[] module) {
        IntBuffer words = ByteBuffer.wrap(module).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        return IntStream.iterate(5, at -> at < words.limit(), at -> at + (words.get(at) >>> 16))
                .map(at -> words.get(at) & 0xFFFF);
    }
}
