package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.SpirvTools;
import org.shaderules.oracle.Vulkan;
import org.shaderules.spirv.binary.SpirvReader;

/** Holds folding to what a Vulkan device computes from the same values at run time. */
class FoldTest {
    private static final int[] INTEGERS = {
        0, 1, -1, 2, 7, -9, 31, 32, 700_000_000, -294_967_296, 16_777_217, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final int[] FLOATS = Stream.of(
                    0f,
                    -0f,
                    1f,
                    -1f,
                    0.1f,
                    2.5f,
                    -3.5f,
                    0x1p24f,
                    0x1p31f,
                    -0x1p31f,
                    Float.MAX_VALUE,
                    Float.MIN_NORMAL,
                    Float.POSITIVE_INFINITY,
                    Float.NEGATIVE_INFINITY,
                    Float.NaN)
            .mapToInt(Float::floatToRawIntBits)
            .toArray();
    private static final Path FAST_MATH_EXAMPLE = Path.of("rules/fast-math/examples/real-numbers.spvasm");
    private static final int ROW = 64;
    private static final int ROWS = 16;

    private final Shaderules fold = Shaderules.builder().rules("fold").build();
    private final Shaderules fastMath = Shaderules.builder().rules("fast-math").build();

    @Test
    void everyRuleKeepsItsResultOnEdgeValues() throws IOException {
        Set<String> fired = new TreeSet<>();
        for (String example : List.of("integers", "floats", "logic", "composites")) {
            byte[] module = SpirvTools.assemble(Files.readString(foldExample(example)));
            Result result = fold.rewrite("a.spv", module);
            fired.addAll(result.firings().keySet());
            int[] edges = example.equals("floats") ? FLOATS : INTEGERS;
            for (int y : edges) {
                int[] buffer = new int[ROW * ROWS];
                for (int row = 0; row < ROWS; row++) {
                    buffer[ROW * row] = edges[row % edges.length];
                    buffer[ROW * row + 1] = y;
                }
                assertThat(comparable(Vulkan.run(result.output(), buffer.clone()), edges == FLOATS))
                        .as("%s with y = %x", example, y)
                        .isEqualTo(comparable(Vulkan.run(module, buffer.clone()), edges == FLOATS));
            }
        }
        assertThat(fired).containsExactlyInAnyOrderElementsOf(ruleNames("fold"));
    }

    /** On NaN, infinity and the ends of the range it is meant to differ. */
    @Test
    void fastMathStaysCloseOnOrdinaryValues() throws IOException {
        byte[] module = SpirvTools.assemble(Files.readString(FAST_MATH_EXAMPLE));
        Result result = fastMath.rewrite("a.spv", module);
        assertThat(result.firings().keySet()).containsAll(ruleNames("fast-math"));
        int[] values = {0, 1, -1, 2, -3, 7, 1000, 16_777_217};
        int[] buffer = new int[ROW * ROWS];
        Arrays.setAll(buffer, at -> at % ROW < 2 ? values[(at / ROW + at % ROW * 3) % values.length] : 0);
        int[] exact = Vulkan.run(module, buffer.clone());
        int[] fast = Vulkan.run(result.output(), buffer.clone());
        for (int at :
                IntStream.range(0, exact.length).filter(each -> each % ROW >= 2).toArray()) {
            float expected = Float.intBitsToFloat(exact[at]);
            assertThat(Float.intBitsToFloat(fast[at])).isCloseTo(expected, within(1e-5f * (1 + Math.abs(expected))));
        }
    }

    /** Combined, those that are refused would make infinity or zero of a result that some x has well within the range. */
    @ParameterizedTest
    @CsvSource({
        "x * 1e18 * 1e18, true",
        "x / 1e-30, true",
        "medium / 255.0, true",
        "medium * 300.0 * 300.0, false",
        "medium / 1e-5, false",
        "x * 1e30 * 1e30, false",
        "x * 1e-30 * 1e-30, false",
        "x + 3e38 + 3e38, false",
        "x / 3e38, false"
    })
    void fastMathCombinesOnlyConstantsThatStayInRange(String expression, boolean combined) {
        byte[] module = Glslang.compile("""
                #version 450
                layout(binding = 0) buffer Data { float x; mediump float medium; };
                void main() { x = %s; }
                """.formatted(expression), "comp");

        assertThat(fastMath.rewrite("a.spv", module).changed()).isEqualTo(combined);
    }

    @ParameterizedTest
    @CsvSource({
        "SignedZeroInfNanPreserve, fast-math",
        "RoundingModeRTZ, fast-math|fold.rounded",
        "DenormFlushToZero, fast-math|fold.(multiply-float|scale|divide-float|subtract-float|negate-float|add-negated|subtract-negated)"
    })
    void floatControlsStopTheRulesThatWouldBreakThem(String mode, String stopped) throws IOException {
        Pattern forbidden = Pattern.compile(stopped);
        Set<String> plain = new TreeSet<>();
        Set<String> controlled = new TreeSet<>();
        for (Path example : List.of(FAST_MATH_EXAMPLE, foldExample("floats"), foldExample("integers"))) {
            String text = Files.readString(example);
            String asking = text.replace(
                            "OpMemoryModel",
                            "OpCapability " + mode + "\nOpExtension \"SPV_KHR_float_controls\"\nOpMemoryModel")
                    .replaceFirst("(?s)(%\\w+ = OpExtInstImport [^\\n]*\\n)(.*?)OpMemoryModel", "$2$1OpMemoryModel")
                    .replace("OpExecutionMode", "OpExecutionMode %main " + mode + " 32\nOpExecutionMode");
            plain.addAll(fastMath.rewrite("a.spv", SpirvTools.assemble(text))
                    .firings()
                    .keySet());
            controlled.addAll(fastMath.rewrite("a.spv", SpirvTools.assemble(asking))
                    .firings()
                    .keySet());
        }
        assertThat(plain).anyMatch(forbidden.asPredicate());
        assertThat(controlled).isNotEmpty().noneMatch(forbidden.asPredicate());
    }

    /** Locals hide the constants from glslang, so the device computes what we fold. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "int64_t; 0x7fffffffffffffffL; -3L; a + b * a - (a >> 33) + (a / b) + (b << 62); unpack32(r)",
                "uint64_t; 0xffffffffffffffffUL; 7UL; a / b + a % b + (a >> 63) + uint64_t(a > b); ivec2(unpack32(r))",
                "int16_t; int16_t(32767); int16_t(-2); a * b + (b >> 1) - a / b; ivec2(r, uint16_t(r))",
                "uint8_t; uint8_t(255); uint8_t(9); a * b + (a >> 7) + a / b; ivec2(r, int8_t(r))",
                "double; 0.1LF; 3.0LF; a / b + a; ivec2(unpackDouble2x32(r))",
                "float16_t; 0.1HF; 2047.0HF; a * b; ivec2(float16BitsToInt16(r), floatBitsToInt(float(r)))"
            })
    void otherWidthsFoldAsOnTheDevice(String type, String a, String b, String expression, String bits) {
        String shader = """
                #version 450
                #extension GL_EXT_shader_explicit_arithmetic_types : require
                layout(binding = 0) buffer Data { ivec2 data; };
                void main() { %1$s a = %2$s, b = %3$s, r = %4$s; data = %5$s; }
                """.formatted(type, a, b, expression, bits);
        Shaderules engine = Shaderules.builder().rules("simplify").build();
        Result result = Modules.rewrite(engine, Glslang.compile(shader, "comp"));
        assertThat(Modules.lines(result, " = Op")).noneMatch(line -> line.matches(".*Op[IFSU](Add|Mul|Div) .*"));
    }

    private static Path foldExample(String name) {
        return Path.of("rules/fold/examples", name + ".spvasm");
    }

    private static List<String> ruleNames(String set) throws IOException {
        MutableList<String> names = FastList.newList();
        try (Stream<Path> files = Files.list(Path.of("rules", set, "spirv"))) {
            for (Path file : files.toList()) {
                Pattern.compile("(?m)^rule \"(.*)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(rule -> names.add(rule.group(1)));
            }
        }
        return names;
    }

    /** All NaNs are alike. */
    private static int[] comparable(int[] values, boolean floats) {
        return Arrays.stream(values)
                .map(bits -> floats ? Float.floatToIntBits(Float.intBitsToFloat(bits)) : bits)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({
        "int, int, A B, IAdd ISub IMul SDiv SRem SMod BitwiseAnd BitwiseOr BitwiseXor ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic .SMin .SMax",
        "uint, uint, A B, UDiv UMod .UMin .UMax",
        "int, int, A, SNegate Not BitCount BitReverse .SAbs .SSign",
        "int, int, A B %int_seven, .SClamp",
        "uint, uint, A %uint_seven B, .UClamp",
        "int, bool, A B, IEqual INotEqual SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual",
        "int, float, A, ConvertSToF ConvertUToF Bitcast",
        "float, int, A, ConvertFToS",
        "float, uint, A, ConvertFToU",
        "float, float, A B, FAdd FSub FMul FDiv .FMin .FMax .NMin .NMax .Step",
        "float, float, A, FNegate .FAbs .Floor .Ceil .Trunc .RoundEven .Fract .Sqrt",
        "float, float, A B %float_seven, .FClamp .NClamp",
        "float, bool, A, IsNan IsInf",
        "float, bool, A B, FOrdEqual FOrdNotEqual FOrdLessThan FOrdLessThanEqual FOrdGreaterThan FOrdGreaterThanEqual FUnordEqual FUnordNotEqual FUnordLessThan FUnordGreaterThanEqual"
    })
    void constantsEvaluateAsOnTheDevice(String in, String out, String operands, String operations) {
        int[] edges = in.equals("float") ? FLOATS : INTEGERS;
        for (String name : operations.split(" ", -1)) {
            String operation = (name.startsWith(".")
                            ? "OpExtInst %" + out + " %glsl " + name.substring(1)
                            : "Op" + name + " %" + out)
                    + " " + operands;
            int[] buffer = new int[2 * edges.length * edges.length];
            Arrays.setAll(buffer, at -> edges[at % 2 == 0 ? at / 2 / edges.length : at / 2 % edges.length]);
            int[] device = Vulkan.run(atRunTime(in, out, operation, buffer.length / 2), buffer.clone());
            ListIterable<Operation> folded = onConstants(in, operation, buffer);
            assertThat(folded.count(each -> each.evaluation() != null)).as(name).isGreaterThan(edges.length);
            folded.forEachWithIndex((each, pair) -> {
                if (each.evaluation() != null) {
                    assertThat((int) each.evaluation().bits().get(0))
                            .as("%s of %x, %x", name, buffer[2 * pair], buffer[2 * pair + 1])
                            .isEqualTo(device[2 * pair]);
                }
            });
        }
    }

    /** Replaces the first int of each pair in the buffer by the operation's result on the pair. */
    private static byte[] atRunTime(String in, String out, String operation, int pairs) {
        String code = """
                %twice = OpIAdd %int %index %index
                %a_at = OpAccessChain %buf_int %data %c0 %twice
                %odd = OpIAdd %int %twice %c1
                %b_at = OpAccessChain %buf_int %data %c0 %odd
                %a_bits = OpLoad %int %a_at
                %b_bits = OpLoad %int %b_at
                %a = OpBitcast %IN %a_bits
                %b = OpBitcast %IN %b_bits
                """.replace("IN", in)
                + "%r = " + operation.replaceAll(" A\\b", " %a").replaceAll(" B\\b", " %b") + "\n"
                + (out.equals("bool") ? "%bits = OpSelect %int %r %c1 %c0\n" : "%bits = OpBitcast %int %r\n")
                + "OpStore %a_at %bits\n";
        return module("OpDecorate %r NoContraction\n", "", code, pairs);
    }

    private static ListIterable<Operation> onConstants(String in, String operation, int[] buffer) {
        StringBuilder constants = new StringBuilder();
        StringBuilder code = new StringBuilder();
        for (int at = 0; at < buffer.length; at++) {
            constants.append("%%k%d = OpConstant %%%s !%s\n".formatted(at, in, Integer.toUnsignedString(buffer[at])));
            if (at % 2 == 1) {
                code.append("%r" + at + " = "
                        + operation.replaceAll(" A\\b", " %k" + (at - 1)).replaceAll(" B\\b", " %k" + at) + "\n");
            }
        }
        Body body = SpirvReader.read(
                        Modules.words(module("", constants.toString(), code.toString(), 1)),
                        Places.BINARY,
                        Limits.DEFAULT)
                .functions()
                .getFirst()
                .body();
        body.open();
        return body.objects().selectInstancesOf(Operation.class);
    }

    private static byte[] module(String decorations, String constants, String code, int invocations) {
        String declarations = """
                %uint = OpTypeInt 32 0
                %float = OpTypeFloat 32
                %int_seven = OpConstant %int 7
                %uint_seven = OpConstant %uint 7
                %float_seven = OpConstant %float 7
                """;
        String text = Modules.applying(decorations, declarations + constants, "");
        return SpirvTools.assemble(text.substring(0, text.indexOf("%cell ="))
                        .replace("LocalSize 64", "LocalSize " + invocations)
                        .replace("OpMemoryModel", "%glsl = OpExtInstImport \"GLSL.std.450\"\nOpMemoryModel")
                + code + "OpReturn\nOpFunctionEnd\n");
    }
}
