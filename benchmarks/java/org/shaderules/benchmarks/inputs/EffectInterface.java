package org.shaderules.benchmarks.inputs;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of an effect shader that hold no statements: resources, settings, macros and long comments. */
final class EffectInterface {

    private EffectInterface() {}

    static String header(List<String> settings, Vocabulary dice, Spelling spelling) {
        String essay = essay(dice);
        return spelling.either(
                """
            #version 450
            %s
            %s
            layout(std140, set = 0, binding = 0) uniform Params
            {
                vec4 SourceSize;
            %s} params;

            %s
            #ifndef QUALITY
            #define QUALITY 2
            #endif
            #if QUALITY >= 2
            #define TAPS 5
            #else
            #define TAPS 3
            #endif
            #define PI 3.14159265
            #define LUMA vec3(0.2126, 0.7152, 0.0722)
            #define TO_YIQ mat3(0.299, 0.596, 0.211, 0.587, -0.274, -0.523, 0.114, -0.322, 0.312)
            #define KERNEL float[](0.06, 0.24, 0.4, 0.24, 0.06)
            #define saturate(x) clamp(x, 0.0, 1.0)
            #define FETCH(image, at) textureLod(image, (at), 0.0)

            #pragma stage fragment
            layout(location = 0) in vec2 vTexCoord;
            layout(location = 0) out vec4 FragColor;
            layout(set = 0, binding = 2) uniform sampler2D Source;
            layout(set = 0, binding = 3) uniform sampler2D Original;
            layout(set = 0, binding = 4) uniform sampler2D Feedback;

            """.formatted(
                                essay,
                                lines(settings, "#pragma parameter %s \"Strength of %1$s\" 1.0 0.0 2.0 0.05"),
                                lines(settings, "    float %s;"),
                                lines(settings, "#define %s params.%1$s")),
                """
            %s
            struct Params {
                SourceSize: vec4f,
            %s}

            const TAPS = 5;
            const PI = 3.14159265;
            const LUMA = vec3f(0.2126, 0.7152, 0.0722);
            const TO_YIQ = mat3x3f(0.299, 0.596, 0.211, 0.587, -0.274, -0.523, 0.114, -0.322, 0.312);
            const KERNEL = array<f32, 5>(0.06, 0.24, 0.4, 0.24, 0.06);

            @group(0) @binding(0) var<uniform> params: Params;
            @group(0) @binding(1) var Linear: sampler;
            @group(0) @binding(2) var Source: texture_2d<f32>;
            @group(0) @binding(3) var Original: texture_2d<f32>;
            @group(0) @binding(4) var Feedback: texture_2d<f32>;

            """.formatted(essay, lines(settings, "    %s: f32,")));
    }

    static String mainStart(Spelling spelling) {
        return spelling.either("""
                void main()
                {
                    vec4 centre = texture(Source, vTexCoord);
                """, """
                @fragment
                fn main(@location(0) vTexCoord: vec2f) -> @location(0) vec4f {
                    let centre = textureSample(Source, Linear, vTexCoord);
                """);
    }

    static String macros(Vocabulary dice, Spelling spelling) {
        StringBuilder text = new StringBuilder("// " + dice.remark() + "\n");
        for (int count = 2 + dice.below(10); count > 0; count--) {
            String macro = dice.among(List.of(
                    "#define %s %s\n",
                    "#ifndef %1$s\n    #define %1$s %2$s\n#endif\n",
                    "#define %s(a, b) \\\n    (mix((a), (b), %s) * LUMA.g)\n"));
            text.append(spelling.either(macro, "const %s = %s;\n").formatted(dice.setting(), dice.number()));
        }
        return text.append('\n').toString();
    }

    static String essay(Vocabulary dice) {
        return "/*\n"
                + lines(Stream.generate(dice::remark).limit(4L + dice.below(24)).toList(), " * %s") + " */\n";
    }

    private static String lines(List<String> items, String format) {
        return items.stream().map(item -> format.formatted(item) + "\n").collect(Collectors.joining());
    }
}
