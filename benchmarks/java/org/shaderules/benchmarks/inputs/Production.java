package org.shaderules.benchmarks.inputs;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.LogNormalDistribution;
import org.shaderules.oracle.Shader;

/**
 * 270 fragment shaders with the shape of a collection that ships: 11.7 MB of GLSL that compiles to 550,000 instructions
 * (median 548, 90th percentile 4,300, largest 44,700) in 1,876 functions with 7,471 calls, and grows 2.3 times when
 * inlined.
 */
final class Production {
    private static final int MODULES = 270;
    private static final int MEDIAN = 548;
    private static final int LARGEST = 44_700;
    private static final double SIGMA = 1.61;
    private static final double LIBRARY_RATIO = 1.15;

    private Production() {}

    static List<Shader> shaders(Format format) {
        LogNormalDistribution distribution = new LogNormalDistribution(Math.log(MEDIAN), SIGMA);
        List<Integer> sizes = IntStream.range(0, MODULES)
                .mapToObj(i -> (int) Math.min(LARGEST, distribution.inverseCumulativeProbability((i + 0.5) / MODULES)))
                .collect(Collectors.toList());
        Collections.shuffle(sizes, new Random(MODULES));
        return IntStream.range(0, MODULES)
                .mapToObj(i -> format.shader(
                        String.format(Locale.ROOT, "effect-%03d", i),
                        "frag",
                        spelling -> EffectShader.write(i, sizes.get(i), LIBRARY_RATIO, spelling)))
                .toList();
    }

    /** One shader of the same kind, with a million instructions and no unused library. */
    static Shader million(Format format) {
        return format.shader("million", "frag", spelling -> EffectShader.write(MODULES, 1_000_000, 0, spelling));
    }
}
