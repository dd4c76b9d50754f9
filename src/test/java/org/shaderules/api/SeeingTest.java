package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.shaderules.api.Products.DOUBLE_BY_ADDING;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.shaderules.oracle.SpirvTools;

/** The ways to watch rules at work. */
class SeeingTest {
    private static final Shaderules INLINE =
            Shaderules.builder().rules("inline").build();

    @Test
    void stoppingAfterAnEditGivesTheTextThatTheListenerSaw() {
        List<String> texts = new ArrayList<>();
        INLINE.rewrite(Products.NAME, Products.SHADER, Settings.DEFAULT.withListener(firing -> {
            if (firing.edit() > 0) {
                texts.add(firing.text());
            }
        }));
        assertThat(texts).hasSize(4).doesNotHaveDuplicates();
        assertThat(stoppedAfter(0).changed()).isFalse();
        assertThat(stoppedAfter(1).outputText()).isEqualTo(texts.get(0)).containsOnlyOnce("OpFunctionCall");
        for (int edits = 1; edits <= texts.size(); edits++) {
            SpirvTools.validate(SpirvTools.assemble(stoppedAfter(edits).outputText()));
        }
        assertThat(stoppedAfter(texts.size()).output())
                .isEqualTo(INLINE.rewrite(Products.NAME, Products.SHADER).output());
    }

    private static Result stoppedAfter(int edits) {
        return INLINE.rewrite(Products.NAME, Products.SHADER, Settings.DEFAULT.withStopAfter(edits));
    }

    @Test
    void anIdleRuleIsExplainedByTheFirstPatternToMatchNothing() {
        String rules = DOUBLE_BY_ADDING + """
                rule "no-such-node" when OpFunction() OpFDiv() then end
                rule "no-such-name"
                when
                    $f : OpFunction(hasBody)
                    CallSite(callee == $f, callee.name == "fog", !recursive)
                    OpFDiv()
                then end
                rule "ruled-out" when $f : OpFunction(!entryPoint) not CallSite(callee == $f) then end
                rule "too-late" when OpFMul(right.isEverywhere(2.0)) then end
                """;
        assertThat(rewrite(engine(rules)).idleRules())
                .extracting(Idle::rule, idle -> idle.place().line(), Idle::reason)
                .containsExactly(
                        tuple("no-such-node", 8, "OpFDiv() is the first to match nothing: there is no OpFDiv"),
                        tuple(
                                "no-such-name",
                                12,
                                "CallSite(callee == $f, callee.name == \"fog\", !recursive) is the first to match nothing: nothing gets past `callee.name == \"fog\"`"),
                        tuple(
                                "ruled-out",
                                15,
                                "not CallSite(callee == $f) is the first to match nothing: what it rules out is there"),
                        tuple(
                                "too-late",
                                16,
                                "it matched, but never had its turn: an earlier rule or `once` took the match away"));
    }

    @Test
    void everyBuiltInRuleCanBeExplained() {
        for (RuleSetInfo set : Shaderules.builtInSets()) {
            Shaderules engine = Shaderules.builder().rules(set.name()).build();
            for (Result result : List.of(
                    engine.rewrite(Products.NAME, Products.SHADER),
                    engine.rewrite("a.frag", "#version 450\nvoid main() {}\n".getBytes(UTF_8)))) {
                assertThat(result.idleRules()).allSatisfy(idle -> {
                    assertThat(result.firings()).doesNotContainKey(idle.rule());
                    assertThat(idle.reason()).doesNotStartWith(" ");
                });
            }
        }
    }

    @Test
    void factsIncludeWhatIsDerivedBeforeTheFirstEdit() {
        List<Fact> facts = INLINE.facts(Products.NAME, Products.SHADER, Settings.DEFAULT);
        List<Fact> calls =
                facts.stream().filter(fact -> fact.types().contains("CallSite")).toList();
        assertThat(calls).extracting(call -> call.place().line()).containsExactly(36, 37);
        assertThat(facts)
                .filteredOn(fact -> fact.types().contains("Inlinable"))
                .allMatch(Fact::derived)
                .extracting(fact -> fact.properties().get("call"))
                .containsExactlyInAnyOrder(calls.get(0).label(), calls.get(1).label());
    }
}
