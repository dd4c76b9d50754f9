package org.shaderules.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.shaderules.api.Products.DOUBLE_BY_ADDING;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rule;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every fault in a rule file has its line and the nearest valid name, and shows nothing of the generated code. */
class RuleFileMistakesTest {
    private static final String BIG = "declare Big\n    routine : Routine\nend\n";

    private static String veto(String set) {
        return rule("$c : CallSite()", "insertLogical(new Veto(\"" + set + "\", $c, \"no\"));");
    }

    static Stream<Arguments> mistakes() {
        String product = "$p : OpFMul()";
        return Stream.of(
                arguments(rule("OpFMull()", ""), 4, "unknown fact or type 'OpFMull'; did you mean OpFMul"),
                arguments(rule("OpFunction(nmae == \"a\")", ""), 4, "has no property 'nmae'; did you mean name"),
                arguments(rule("OpFunction(!hasBdy)", ""), 4, "did you mean hasBody"),
                arguments(rule("CallSite($n : callee.nmae)", ""), 4, "Routine has no property 'nmae'"),
                arguments(rule("OpFMul(right.isEveryware(1.0))", ""), 4, "did you mean isEverywhere"),
                arguments(
                        rule("OpFMul(right.isEverywhere(\"a\"))", ""), 4, "does not take (String); it takes (double)"),
                arguments(rule("OpFMul(rigt.isEverywhere(1.0))", ""), 4, "has no property 'rigt'; did you mean right"),
                arguments(rule("OpFunction(name == 3)", ""), 4, "never equal"),
                arguments(rule("OpFMul(effect == TOTAL)", ""), 4, "did you mean Effect.TOTAL"),
                arguments(rule("OpFMul(effect == Effect.TOTL)", ""), 4, "has no constant 'TOTL'; did you mean TOTAL"),
                arguments(rule("OpFunction(name)", ""), 4, "not a condition"),
                arguments(rule("$f : Routine() CallSite(callee == $g)", ""), 4, "$g is not bound"),
                arguments(rule("$p : OpFMul() $p : OpFAdd()", ""), 4, "$p is bound twice"),
                arguments(rule("Effect()", ""), 4, "a value, not a fact"),
                arguments(rule("OpFunction(name = \"a\")", ""), 4, "compare with =="),
                arguments(rule("OpFunction(hasBody", ""), 4, "this ( is never closed"),
                arguments(rule("Option(name == \"mine.sise\")", ""), 4, "unknown option 'mine.sise'"),
                arguments(rule(product, "edit.replce($p, $p);"), 6, "unknown verb 'replce'; did you mean replace"),
                arguments(rule(product, "edit.spliceBody($p);"), 6, "does not take (OpFMul); it takes (CallSite)"),
                arguments(rule(product, "edit.replace($p, negat($p));"), 6, "did you mean negate"),
                arguments(rule(product, "erase($p);"), 6, "write edit.erase"),
                arguments(rule(product, "edit.erase($q);"), 6, "$q is not bound; did you mean $p"),
                arguments(rule(product, "edit.erase($p.lefft());"), 6, "did you mean left"),
                arguments(rule(product, "edit.erase($p)\n    edit.erase($p);"), 6, "expected ; after"),
                arguments(
                        rule(product, "edit.erase($p);\n    int n = $p.op();"), 7, "cannot convert from String to int"),
                arguments(rule(product, "insertLogical(new Veto($p, \"no\"));"), 6, "it takes (String, Node, String)"),
                arguments(rule(product, "delete($p);"), 6, "delete does not change the shader"),
                arguments(rule("not OpFunction($n : name)", "String name = $n;"), 6, "stays inside it"),
                arguments(DOUBLE_BY_ADDING + rule("OpFMul(rigt == null)", ""), 11, "did you mean right"),
                arguments(DOUBLE_BY_ADDING + DOUBLE_BY_ADDING, 9, "the name add is taken, at mine.drl:2"),
                arguments(DOUBLE_BY_ADDING.replace("\nend", ""), 2, "this rule has no `end`"),
                arguments(DOUBLE_BY_ADDING.replace("then", ""), 2, "this rule has no `then`"),
                arguments(DOUBLE_BY_ADDING.replace("when", "salience 50 when"), 3, "from -49 to 49"),
                arguments(DOUBLE_BY_ADDING.replace("when", "no-loop when"), 3, "declare `once`"),
                arguments(DOUBLE_BY_ADDING.replace("for spirv", ""), 2, "say which shaders these rules are for"),
                arguments(rule("OpVariable(storageClass == \"input\")", ""), 4, "no 'input'; did you mean Input?"),
                arguments(rule("OpFMul(!left.hasDecoration(\"Flatt\"))", ""), 4, "did you mean Flat"),
                arguments(rule("OpExecutionMode(mode in (\"LocalSize\", \"Origin\"))", ""), 4, "OriginUpperLeft"),
                arguments(rule("Routine(stage == \"frag\")", ""), 4, "did you mean fragment?"),
                arguments(rule("OpLoad(pointer.local)", ""), 4, "no property 'local', but OpVariable has"),
                arguments(rule("OpLoad(pointer instanceof OpVariable, pointer.locl)", ""), 4, "did you mean local"),
                arguments(rule("OpLabel()", ""), 4, "matched as Block"),
                arguments(rule("OpFMul", ""), 4, "a pattern reads"),
                arguments(rule("$c : CallSite()", "insertLogical(new WantsInline($c));"), 6, "write `uses inline`"),
                arguments(veto("inline") + "extends inline", 6, "write `stratum veto`"),
                arguments("extends inline\nstratum veto\n" + veto("inlin"), 8, "did you mean inline?"),
                arguments("stratum derive\n" + DOUBLE_BY_ADDING, 7, "may not edit"),
                arguments(
                        rule("Big(rutine != null)", "") + BIG, 4, "Big has no property 'rutine'; did you mean routine"),
                arguments(rule("$b : Big()", "edit.erase($b.routine());") + BIG, 6, "getRoutine"),
                arguments(
                        rule(product, "String s = \"\"\"\n  a\n  \"\"\";\n    edit.erase($q);"), 9, "$q is not bound"),
                arguments(rule(product, "String s = \"\"\"a\"\"\";"), 6, "starts on the line after"),
                arguments(rule(product, "String s = \"\"\"\n a;"), 6, "text block is never closed"),
                arguments(rule(product, "var _ = $p;"), 6, "actions are Java 21"),
                arguments(rule(product, "String s = \"a\"\"\";"), 6, "syntax error"),
                arguments(
                        rule("$f : Routine()", "insertLogical(new NeverInline($f, \"no\"));") + "extends inline",
                        6,
                        "write `stratum veto`"),
                arguments("# mine", 1, "a comment starts with //"),
                arguments("for glsl", 1, "write spirv, source"),
                arguments("\nuses inlin", 2, "did you mean inline"),
                arguments("extend inline", 1, "did you mean extends"),
                arguments("stratum vetoes", 1, "did you mean veto"),
                arguments("package mine;", 1, "the engine supplies it"),
                arguments("option int size = big \"Size\"", 1, "size takes a whole number, not 'big'"),
                arguments("option int size 3", 1, "expected option TYPE NAME = DEFAULT"),
                arguments("summary \"open", 1, "not closed"),
                arguments("pipeline inline\n" + DOUBLE_BY_ADDING, 1, "a pipeline has no rules of its own"),
                arguments("for spirv\ndeclare Big\n    routine : Rutine\nend\n", 3, "did you mean Routine"),
                arguments(
                        "for spirv\nfunction int f(Routine r) {\n    return r.nam().length();\n}\n",
                        3,
                        "did you mean name"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("mistakes")
    void isReportedOnItsLine(String rules, int line, String words) {
        RuleException fault =
                catchThrowableOfType(RuleException.class, () -> engine(rules).build());
        assertThat(fault).isNotNull();
        assertThat(fault.getMessage())
                .startsWith("mine.drl:" + line + ":")
                .contains(": error: ", words, rules.lines().toList().get(line - 1))
                .doesNotContain("Lambda", "org.", ".java", "ERR ");
    }
}
