package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.api.Products.DOUBLE_BY_ADDING;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rewrite;
import static org.shaderules.api.Products.rule;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens when rules compile and then go wrong. */
class FailingRulesTest {
    private static final String ENDLESS =
            rule("$p : OpFMul(right.isEverywhere(3.0))", "edit.replace($p, mul($p.left(), $p.right()));");

    @Test
    void anActionThatThrowsNamesItsRuleAndTheShadersLine() {
        assertThatThrownBy(() -> rewrite(engine(rule("$f : OpFunction(name == \"shade\")", "$f.name().charAt(9);"))))
                .isInstanceOf(RuleException.class)
                .hasMessageStartingWith("products.spvasm:27:1: error: rule \"r\" (mine.drl:2) failed:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            edit.replace($call, $call.second());        | it used a value that is null
            edit.rename($call.function(), "two words"); | 'two words' is not a name
            """)
    void aVerbRefusesWhatItCannotUse(String action, String message) {
        Shaderules engine = engine(
                        "once\n" + rule("$call : BuiltinCall()", action).replace("spirv", "source"))
                .build();

        assertThatThrownBy(() -> engine.rewrite("a.glsl", "float f(float x) { return sin(x); }".getBytes(UTF_8)))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aConditionThatThrowsIsNamed() {
        assertThatThrownBy(() -> rewrite(engine(rule("OpFunction(name.substring(9) == \"a\")", ""))))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("name.substring(9)")
                .hasMessageContaining("rule \"r\" (mine.drl:2)");
    }

    @Test
    void endlessRecursionInAnActionIsAnError() {
        String rules = rule("OpFunction()", "down(0);") + "function int down(int n) { return down(n + 1) + 1; }";
        assertThatThrownBy(() -> rewrite(engine(rules)))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("recursed too deeply");
    }

    @Test
    void aLoopingRuleIsNamedButNotOneThatFinished() {
        assertThatThrownBy(() -> rewrite(engine(DOUBLE_BY_ADDING + ENDLESS)))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("mine does not settle: rule \"r\" (mine.drl:9) kept firing");
    }

    @Test
    void reasoningThatNeverEndsIsStoppedToo() {
        String rules = """
                for spirv
                declare Count
                    n : int @key
                end
                stratum derive
                rule "zero" when then insert(new Count(0)); end
                rule "next" when Count($n : n) then insertLogical(new Count($n + 1)); end
                """;
        assertThatThrownBy(() -> rewrite(engine(rules)))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("mine does not settle: rule \"next\" (mine.drl:7) kept firing");
    }

    @Test
    void aNullOnTheWayOfAConditionIsNamed() {
        assertThatThrownBy(() -> rewrite(engine(rule("OpConstant(function.entryPoint)", ""))))
                .isInstanceOf(RuleException.class)
                .hasMessageEndingWith("function is null; test function != null first");
    }

    @Test
    void anEmptyRuleFileIsAnError() {
        assertThatThrownBy(engine("")::build)
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("the set mine has no rules");
    }

    @Test
    void theLimitOnFiringsSaysHowToRaiseIt() {
        assertThatThrownBy(() -> rewrite(Shaderules.builder().rules("inline").limit("firings", 3)))
                .isInstanceOf(ShaderulesException.class)
                .hasMessageContaining("--limit firings=N");
    }

    @Test
    void theFiringThatBrokeTheShaderIsNamed() {
        String rules = DOUBLE_BY_ADDING
                + rule("$p : OpFMul() $other : OpFAdd(function != $p.function)", "edit.replace($p, $other);");
        assertThatThrownBy(() -> rewrite(engine(rules)))
                .isInstanceOf(RuleException.class)
                .hasMessageStartingWith(
                        "products.spvasm:24:1: error: rule \"r\" (mine.drl:9) broke the shader in edit 3:");
    }

    @Test
    void anInterruptedRewriteLeavesTheEngineUsable() {
        Shaderules engine = Shaderules.builder().rules("inline").build();
        byte[] expected = engine.rewrite(Products.NAME, Products.SHADER).output();
        Settings interrupting =
                Settings.DEFAULT.withListener(firing -> Thread.currentThread().interrupt());
        assertThatThrownBy(() -> engine.rewrite(Products.NAME, Products.SHADER, interrupting))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(engine.rewrite(Products.NAME, Products.SHADER).output()).isEqualTo(expected);
    }
}
