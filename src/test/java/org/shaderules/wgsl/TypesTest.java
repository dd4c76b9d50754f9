package org.shaderules.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.oracle.Tint;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;

class TypesTest {
    private static final String SHADER = """
            enable f16;
            struct Data { counter: atomic<u32>, items: array<vec3f> }
            @group(0) @binding(0) var<storage, read_write> data: Data;
            @group(0) @binding(1) var colour: texture_2d_array<f32>;
            @group(0) @binding(2) var depth: texture_depth_2d;
            @group(0) @binding(3) var counts: texture_storage_3d<r32uint, read>;
            @group(0) @binding(4) var linear: sampler;
            var<workgroup> tile: array<Word, half * 2>;
            alias Word = u32;
            const half = 4;
            override scale = 2;
            fn f(i: i32, c: bool, h: f16, m: mat2x3f, p: ptr<function, vec4u>) {
              STATEMENT
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            half + 1                                      # abstract_int
            half / 2.0                                    # abstract_float
            0x1.f                                         # abstract_float
            0x1p2f                                        # f32
            0xf                                           # abstract_int
            2f                                            # f32
            h * 2                                         # f16
            scale                                         # i32
            1 << 2u                                       # abstract_int
            1 << u32(i)                                   # i32
            array(1, 2.5)[0]                              # abstract_float
            array(1, 2.5)[i]                              # f32
            select(1, 2, half > 2)                        # abstract_int
            select(1, 2, scale > 2)                       # i32
            vec3(1, vec2(2.0))                            # vec3<abstract_float>
            vec2(i) < vec2(2)                             # vec2<bool>
            mat2x2(1, 2, 3, 4)                            # mat2x2<abstract_float>
            m * vec2(1)                                   # vec3<f32>
            vec3(1) * m                                   # vec2<f32>
            m * transpose(m)                              # mat3x3<f32>
            m[0].zy                                       # vec2<f32>
            p.xyz                                         # vec3<u32>
            &data.items[i]                                # ptr<storage, vec3<f32>>
            workgroupUniformLoad(&tile)                   # array<u32, 8>
            sqrt(4)                                       # abstract_float
            countOneBits(7)                               # i32
            mix(vec3(0), vec3(1), h)                      # vec3<f16>
            dot(*p, vec4(1))                              # u32
            ldexp(1.0, i)                                 # f32
            ldexp(1.5, 2)                                 # abstract_float
            ldexp(1.5, 2i)                                # f32
            ldexp(vec2(1), vec2i(2))                      # vec2<f32>
            ldexp(h, 2)                                   # f16
            array(modf(1.5), modf(h))[0].whole            # f16
            array(modf(1.5), modf(2.5))[0].whole          # abstract_float
            array(frexp(1.5), frexp(2.5))[i].exp          # i32
            frexp(vec2(h)).exp                            # vec2<i32>
            modf(1.5).whole                               # abstract_float
            bitcast<vec2<f16>>(i)                         # vec2<f16>
            atomicCompareExchangeWeak(&data.counter, 1, 2).old_value # u32
            textureSampleLevel(colour, linear, vec2(0), i, 0) # vec4<f32>
            textureSampleLevel(depth, linear, vec2(0), 0, vec2(1)) # f32
            textureLoad(counts, vec3(i))                  # vec4<u32>
            textureDimensions(counts)                     # vec3<u32>
            """)
    void typesAsTintDoes(String expression, String type) {
        List<Evaluate> statements = WgslTest.read(SHADER.replace("STATEMENT", "_ = " + expression + ";"))
                .all(Evaluate.class);
        Expression typed = Objects.requireNonNull(statements.get(0)).expression();
        assertThat(TypeNames.described(typed.type())).isEqualTo(type);
        // An abstract value proves itself by converting to a type that it would not have by default.
        String written = type.replace("abstract_int", "u32").replace("abstract_float", "f16");
        String declared = written.startsWith("ptr") ? written.replaceFirst(">$", ", read_write>") : written;
        Tint.validate(SHADER.replace("STATEMENT", "let x: " + declared + " = " + expression + ";"));
    }
}
