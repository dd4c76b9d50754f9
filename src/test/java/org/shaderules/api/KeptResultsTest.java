package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shaderules.oracle.Shader;

/** Which results of an inlined call get a variable is up to rules. */
class KeptResultsTest {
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
}
