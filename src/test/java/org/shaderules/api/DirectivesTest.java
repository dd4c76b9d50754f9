package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.shaderules.api.Products.DOUBLE_BY_ADDING;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rewrite;
import static org.shaderules.api.Products.rule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the lines at the top of a rule file mean. */
class DirectivesTest {
    private static final String TRIPLE = """
            for spirv
            rule "triple"
            when
                $product : OpFMul($x : left, $factor : right)
                OpConstant(this == $factor)
            then
                edit.replace($product, mul($x, constant($factor.constantValue().doubleValue() + 1)));
            end
            """;

    private static String marker(String name, String attribute) {
        return "rule \"" + name + "\" " + attribute + " when OpFunction(entryPoint) then end\n";
    }

    @Test
    void strataComeFirstThenSalienceThenFileOrder() {
        String rules = "for spirv\nstratum cleanup\n" + marker("last", "salience 49")
                + "stratum rewrite\n" + marker("b", "") + marker("c", "") + marker("a", "salience 1")
                + "stratum select\n" + marker("first", "salience -49");
        List<String> order = new ArrayList<>();
        engine(rules)
                .build()
                .rewrite(
                        Products.NAME,
                        Products.SHADER,
                        Settings.DEFAULT.withListener(firing -> order.add(firing.rule())));
        assertThat(order).containsExactly("first", "a", "b", "c", "last");
    }

    @Test
    void extendsKeepsTheSelectionAndTakesAVeto() {
        Result result = rewrite(Shaderules.builder().noCache().ruleResource(Products.class, "keep-shade.drl"));
        assertThat(result.outputText()).containsOnlyOnce("OpFunctionCall").contains("OpFunctionCall %float %shade");
        assertThat(result.vetoes())
                .extracting(
                        Refusal::transform,
                        Refusal::reason,
                        veto -> veto.place().line())
                .containsExactly(tuple("inline", "shade is tuned by hand", 37));
    }

    @Test
    void usesLeavesTheSelectionToUsAndOptionsAreFacts() {
        String rules = """
                for spirv
                uses inline
                option string only = "shade" "The function to inline"
                stratum select
                rule "by-name"
                when
                    Option(name == "mine.only", $name : text)
                    $call : CallSite(callee.name == $name)
                then
                    insertLogical(new WantsInline($call));
                end
                """;
        assertThat(rewrite(engine(rules)).outputText())
                .containsOnlyOnce("OpFunctionCall")
                .contains("OpFunctionCall %float %scale");
        assertThat(rewrite(engine(rules).option("mine.only", "scale")).outputText())
                .containsOnlyOnce("OpFunctionCall")
                .contains("OpFunctionCall %float %shade");
    }

    @Test
    void onceRewritesEachOriginalNodeOneTime() {
        Result result = rewrite(engine("once\n" + TRIPLE));
        assertThat(result.firings()).containsExactly(entry("triple", 3));
        assertThat(result.outputText()).contains("OpConstant %float 4").doesNotContain("OpConstant %float 5");
    }

    @Test
    void onceLeavesWhatTheSetMadeEvenWhereThatIsNoFact() {
        String rules = """
                for source
                once
                rule "add-bias"
                when
                    $call : BuiltinCall(name == "texture", argumentCount == 2)
                then
                    edit.replace($call, "texture({}, 0.5)", $call.arguments());
                end
                rule "raise-bias"
                when
                    BuiltinCall(name == "texture", argumentCount == 3, $bias : third)
                then
                    edit.replace($bias, add($bias, 0.5));
                end
                """;
        String shader = "void f(sampler2D s, vec2 p) { texture(s, p); texture(s, p, 1.0); }";

        assertThat(engine(rules)
                        .build()
                        .rewrite("a.glsl", shader.getBytes(UTF_8))
                        .outputText())
                .contains("texture(s, p, 0.5); texture(s, p, 1.0 + 0.5);");
    }

    @Test
    void onceLeavesAnInstructionThatTheSetMadeToo() {
        String rules = """
                for spirv
                once
                rule "negate"
                when
                    $product : OpFMul(right.isEverywhere(3.0))
                then
                    edit.setOperand($product, "left", negate($product.left()));
                end
                rule "unwrap"
                when
                    OpFMul(left.op == "OpFNegate", $negation : left)
                then
                    edit.replace($negation, $negation.operand("operand"));
                end
                """;

        assertThat(rewrite(engine(rules)).firings()).containsExactly(entry("negate", 1));
    }

    @Test
    void aPipelineRunsItsSetsInTurn(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("add.drl"), DOUBLE_BY_ADDING);
        Path both = Files.writeString(folder.resolve("both.drl"), "pipeline inline, ./add.drl");
        Shaderules engine = Shaderules.builder().noCache().rules(both).build();
        Result result = engine.rewrite(Products.NAME, Products.SHADER);
        assertThat(result.firings()).containsEntry("inline.splice", 2).containsEntry("add", 2);
        assertThat(result.firings().keySet()).last().isEqualTo("add");
        assertThat(engine.ruleFiles()).containsExactly(both, folder.resolve("add.drl"));
    }

    @Test
    void aSetSeesTheFactsAndFunctionsOfItsBase(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("base.drl"), """
                for spirv
                declare Shading
                    routine : Routine @key
                end
                function boolean shades(Routine routine) { return routine.name().startsWith("sha"); }
                stratum derive
                rule "base" when $routine : Routine(shades(this)) then insertLogical(new Shading($routine)); end
                """);
        Path top =
                Files.writeString(folder.resolve("top.drl"), "uses base.drl\n" + rule("Shading(shades(routine))", ""));
        assertThat(rewrite(Shaderules.builder().noCache().rules(top)).firings())
                .containsExactly(entry("base", 1), entry("r", 1));
    }

    @Test
    void setsThatNameEachOtherAreRefused(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.drl"), "uses b.drl");
        Files.writeString(folder.resolve("b.drl"), "uses a.drl");
        assertThatThrownBy(() ->
                        Shaderules.builder().rules(folder.resolve("a.drl")).build())
                .isInstanceOf(RuleException.class)
                .hasMessageContaining("b.drl:1:6: error: a.drl leads back to this set");
    }

    @Test
    void aFolderNamesTheDialectAndAFileTheStratum(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("spirv"));
        Files.writeString(folder.resolve("spirv/cleanup.drl"), marker("late", ""));
        Files.writeString(folder.resolve("spirv/veto.drl"), marker("early", ""));
        List<Firing> firings = new ArrayList<>();
        Shaderules.builder()
                .noCache()
                .rules(folder)
                .build()
                .rewrite(Products.NAME, Products.SHADER, Settings.DEFAULT.withListener(firings::add));
        assertThat(firings).extracting(Firing::rule, Firing::edit).containsExactly(tuple("early", 0), tuple("late", 1));
    }

    @Test
    void aSetLeavesAFormatItHasNoRulesForAndSaysSo() {
        byte[] shader = "#version 450\nvoid main() {}\n".getBytes(UTF_8);
        Result result = engine(DOUBLE_BY_ADDING).build().rewrite("a.FRAG", shader);
        assertThat(result.output()).isEqualTo(shader);
        assertThat(result.skippedSets()).containsExactly("mine");
    }

    @Test
    void aFileAsWindowsSavesItMeansTheSame() {
        String saved = "\uFEFF// größer \" end\r\n"
                + DOUBLE_BY_ADDING.strip().replace("\n", "\r\n").replace("    ", "\t\u00A0");
        assertThat(rewrite(engine(saved)).output())
                .isEqualTo(rewrite(engine(DOUBLE_BY_ADDING)).output());
    }
}
