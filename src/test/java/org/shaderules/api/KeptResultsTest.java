package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.shaderules.oracle.Shader;

/** Which results of an inlined call get a variable is up to rules. */
class KeptResultsTest {
    private static final Path EXAMPLES = Path.of("rules/inline/examples");

    @Test
    void oneMoreRuleKeepsThemAll() {
        Shader shader = new Shader("twice.comp", """
                #version 450
                layout(std430, binding = 0) buffer Data { int v[]; };
                int twice(int n) { return n + n; }
                void main() {
                    int x = v[0];
                    v[1] = twice(x) + 1;
                }
                """);
        byte[] output = Shaderules.builder()
                .ruleText("keep-all.drl", """
                        for source
                        extends inline
                        stratum derive
                        rule "keep-all"
                        when
                            $it : CallResult()
                        then
                            insertLogical(new KeptResult($it));
                        end
                        """)
                .build()
                .rewrite(shader.name(), shader.bytes())
                .output();
        shader.assertPreservedBy(output);
        assertThat(new String(output, UTF_8))
                .containsSubsequence("int twice_result = x + x;", "v[1] = twice_result + 1;");
    }

    @Test
    void theVerbsThatChooseForThemselvesAgreeWithTheRules() {
        Shaderules engine =
                Shaderules.builder().ruleText("whole-verbs.drl", """
                        for source
                        extends inline
                        rule "formula" salience 47
                        when
                            Lift(preparedCall != null, $call : preparedCall)
                            not Copied(call == $call)
                            eval(edit.formulaFits($call))
                        then
                            edit.spliceFormula($call);
                        end
                        rule "body" salience 46
                        when
                            Lift(preparedCall != null, clear, $call : preparedCall)
                            $inputs : List() from collect(Copied(call == $call))
                        then
                            edit.spliceBody($call, Copied.values($inputs));
                        end
                        """).build();
        for (String name :
                new String[] {"kept-results.frag", "deep-result.frag", "results.wgsl", "unused-resource.wgsl"}) {
            Result result = engine.rewrite(EXAMPLES.resolve(name));
            assertThat(result.firings())
                    .containsKey("body")
                    .doesNotContainKeys("inline.splice", "inline.as-expression");
            assertThat(EXAMPLES.resolve(name.replace(".", ".expected.")))
                    .hasContent(new String(result.output(), UTF_8));
        }
    }
}
