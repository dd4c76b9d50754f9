package org.shaderules.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.spirv.text.Texts.assemble;
import static org.shaderules.spirv.text.Texts.body;
import static org.shaderules.spirv.text.Texts.disassemble;
import static org.shaderules.spirv.text.Texts.words;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.oracle.SpirvTools;

class NumberTypeTest {
    @ParameterizedTest
    @CsvSource({
        "Float 32, 0.1 -0 .5 1e20 1e-5 1e-40 123456789 0x1p+128 -0x1.8p+128 0x1.ffffffp0 0x1p200 0x1p-200 0x.8p1",
        "Float 64, 0.1 1e300 4e-324 0x1.0000000000001p+1024 12345678901234567890",
        "Float 16, 0 0.3 1.0009 65504 6e-8 0x1.fffp0 -0x1p+16",
        "Float 16 BFloat16KHR, 0.3 -3e38 0x1.02p+128",
        "Float 8 Float8E4M3EXT, 448 0.002 0x1.ep+8",
        "Float 8 Float8E5M2EXT, 57344 0x1p+16",
        "Int 8 1, -128 127 0xff",
        "Int 32 1, 010 +4 -0x10 0x80000000",
        "Int 64 0, 18446744073709551615 0xFFFFFFFF"
    })
    void readsAndWritesAsTheKhronosToolsDo(String type, String values) {
        for (String value : values.split(" ", -1)) {
            String text = "%1 = OpType" + type + "\n%2 = OpConstant %1 " + value;
            byte[] expected = SpirvTools.assemble(text);
            assertThat(body(assemble(text).words())).as(value).isEqualTo(body(words(expected)));
            assertThat(disassemble(words(expected))).isEqualTo(SpirvTools.disassemble(expected));
        }
    }

    @ParameterizedTest
    @EnumSource(FloatType.class)
    void everyBitPatternSurvives(FloatType type) {
        new Random(1)
                .longs(5000)
                .map(bits -> bits >>> (Long.SIZE - type.width()))
                .forEach(bits -> assertThat(type.parse(type.format(bits))).hasValue(bits));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "--1", "1f", "NaN", "Infinity", "1e39", "0x10", "0xp1", "0x1p", "0x1..p1", "1,5"})
    void refusesWhatIsNoFloat(String text) {
        assertThat(FloatType.FLOAT.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "128", "-129", "0x100", "08", "1.0", "-+1", "0x", "99999999999999999999"})
    void refusesWhatIsNoSignedByte(String text) {
        assertThat(new IntegerType(8, true).parse(text)).isEmpty();
    }
}
