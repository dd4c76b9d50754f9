package org.shaderules.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.ir.Limits;

class NumbersTest {
    private static Type type(int... words) {
        return (Type) Instruction.of(
                new SpirvModule(new int[SpirvModule.HEADER_WORDS], Places.BINARY, Limits.DEFAULT), words, 0);
    }

    private static final Type HALF = type(Words.header(Op.TypeFloat, 3), 1, 16);

    @Test
    void everyHalfComesBackAsItWas() {
        assertThat(IntStream.range(0, 1 << 16).filter(bits -> (bits & 0x7FFF) <= 0x7C00))
                .allMatch(bits -> Numbers.encode(HALF, Numbers.decode(HALF, bits)) == bits);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0x3C00",
        "-2, 0xC000",
        "65504, 0x7BFF",
        "65519, 0x7BFF",
        "65520, 0x7C00",
        "1e300, 0x7C00",
        "2049, 0x6800",
        "2051, 0x6802",
        "6e-8, 1",
        "2e-8, 0"
    })
    void halvesRoundToNearestEven(double value, int bits) {
        assertThat(Numbers.encode(HALF, value)).isEqualTo(bits);
    }

    @Test
    void onlySignedIntegersAreSignExtended() {
        assertThat(Numbers.decode(type(Words.header(Op.TypeInt, 4), 1, 16, 1), 0xFFFF))
                .isEqualTo(-1L);
        assertThat(Numbers.decode(type(Words.header(Op.TypeInt, 4), 1, 16, 0), 0xFFFF))
                .isEqualTo(65535L);
    }
}
