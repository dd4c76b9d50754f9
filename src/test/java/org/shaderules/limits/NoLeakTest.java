package org.shaderules.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** {@code -Dleak.modules} and {@code -Dleak.rules} make these longer. */
class NoLeakTest {
    private record Growth(long bytes, long classes) {}

    private static Growth after(String what, int byDefault) throws Exception {
        Jvm run = Jvm.run("256m", Endurance.class, what, String.valueOf(Integer.getInteger("leak." + what, byDefault)));
        assertThat(run.status()).as(run.output()).isZero();
        String[] figures = run.output().strip().split(" ", -1);
        return new Growth(Long.parseLong(figures[0]), Long.parseLong(figures[1]));
    }

    @Test
    void oneEngineKeepsNothingOfTheShadersThatItRewrote() throws Exception {
        assertThat(after("modules", 4000).bytes()).isLessThan(64 << 10);
    }

    /** Each file is several classes, and the JVM itself makes a few as code grows warm. */
    @Test
    void theClassesOfARuleFileGoWithItsEngine() throws Exception {
        assertThat(after("rules", 20).classes()).isLessThan(40);
    }
}
