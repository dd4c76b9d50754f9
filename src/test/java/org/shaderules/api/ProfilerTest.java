package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.shaderules.compare.Samples;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.SpirvTools;

class ProfilerTest {
    private static final String JOINS = """
            for source
            stratum derive
            rule "searched" when $f : Routine() CallSite(callee.name().equals($f.name())) then end
            rule "indexed" when $f : Routine() CallSite(callee == $f) then end
            """;

    @Test
    void everyPhaseAndEveryRuleThatFiredGetsTime() {
        Shaderules engine = Shaderules.builder().rules("inline").build();
        byte[] module = Glslang.compile(Samples.calling(3), "frag");
        Profile profile = engine.profiler().time("a.spv", module, Settings.DEFAULT);
        assertThat(profile.actions().keySet())
                .isEqualTo(engine.rewrite("a.spv", module).firings().keySet());
        assertThat(List.of(
                        profile.reading(),
                        profile.inserting(),
                        profile.matching(),
                        profile.acting(),
                        profile.finishing(),
                        profile.writing()))
                .allMatch(nanos -> nanos > 0);
        assertThat(profile.plus(profile).total()).isEqualTo(2 * profile.total());
    }

    @Test
    void aJoinThroughAMethodTriesEveryPairAndAnIndexedOneDoesNot() {
        Profiler profiler =
                Shaderules.builder().ruleText("joins.drl", JOINS).build().profiler();
        for (int functions : new int[] {40, 10}) {
            List<Join> joins =
                    profiler.joins("a.frag", Samples.calling(functions).getBytes(UTF_8), Settings.DEFAULT);
            assertThat(joins).extracting(Join::rule).containsExactly("searched", "indexed");
            assertThat(joins).extracting(Join::pairs).containsExactly((functions + 1L) * functions, (long) functions);
            assertThat(joins).extracting(Join::quadratic).containsExactly(true, false);
            assertThat(joins).extracting(Join::indexed).containsExactly(false, true);
            assertThat(joins.get(0).place().position()).isEqualTo("joins.drl:3:1");
            assertThat(joins.get(0).pattern()).isEqualTo("CallSite(callee.name().equals($f.name()))");
        }
    }

    @Test
    void oneFactJoinedToManyIsNotQuadratic() {
        assertThat(Shaderules.builder()
                        .rules("inline-small")
                        .build()
                        .profiler()
                        .joins("a.spv", Glslang.compile(Samples.calling(100), "frag"), Settings.DEFAULT))
                .filteredOn(join -> join.rule().equals("inline-small.small-callee"))
                .hasSize(2)
                .noneMatch(Join::quadratic);
    }

    @Test
    void contentsCountInstructionsOrStatementsAndCalls() {
        Shaderules copy = Shaderules.builder().build();
        assertThat(copy.rewrite("a.frag", Samples.calling(3).getBytes(UTF_8)).contents())
                .isEqualTo(new Contents(7, 3));
        byte[] module = Glslang.compile(Samples.calling(3), "frag");
        String assembly = SpirvTools.disassemble(module);
        Contents expected = new Contents(
                (int) assembly.lines()
                        .filter(line -> line.matches(" *(%\\S+ = )?Op.*"))
                        .count(),
                3);
        assertThat(copy.rewrite("a.spv", module).contents()).isEqualTo(expected);
        assertThat(copy.rewrite("a.spvasm", assembly.getBytes(UTF_8)).contents())
                .isEqualTo(expected);
    }
}
