package org.shaderules.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.api.Format;
import org.shaderules.api.Result;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** {@code -Dlimits.everySet=true} tries every built-in set, and not only the two that bring in most of the others. */
class LongIsNotDeepTest {
    /** Half of what a thread gets by default. */
    private static final int STACK_BYTES = 512 << 10;

    private static final List<String> USUAL_SETS = List.of("inline", "optimize");

    private static Result onSmallStack(List<String> sets, Shader shader, Settings settings) throws Exception {
        FutureTask<Result> rewrite = new FutureTask<>(
                () -> Shaderules.builder().rules(sets).build().rewrite(shader.name(), shader.bytes(), settings));
        new Thread(null, rewrite, "caller", STACK_BYTES).start();
        return rewrite.get();
    }

    static List<Shader> shaders() {
        return Lengthy.all();
    }

    @ParameterizedTest
    @MethodSource("shaders")
    void isRewrittenOnASmallStack(Shader shader) throws Exception {
        Format format = Format.of(shader.name()).orElseThrow();
        for (RuleSetInfo set : Shaderules.builtInSets()) {
            if (set.formats().contains(format)
                    && (USUAL_SETS.contains(set.name()) || Boolean.getBoolean("limits.everySet"))) {
                Result result = onSmallStack(List.of(set.name()), shader, Settings.DEFAULT);
                if (set.name().equals("inline")) {
                    assertThat(result.contents().calls()).isZero();
                }
            }
        }
        Result afresh = onSmallStack(List.of(), shader, Settings.DEFAULT.withReformat(true));
        assertThat(afresh.contents())
                .isEqualTo(onSmallStack(List.of(), shader, Settings.DEFAULT).contents());
    }
}
