package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shaderules.oracle.Shader;

/** Which arguments of an inlined call are copied is up to rules. */
class CopiedArgumentsTest {
    private static final Shader SHADER = new Shader("add.comp", """
            #version 450
            layout(std430, binding = 0) buffer Data { int v[]; };
            void add(int amount, inout int total) { total += amount; }
            void main() {
                int x = v[0], sum = v[1];
                add(x, sum);
                v[2] = sum;
            }
            """);

    private static String rewrittenBy(Shaderules.Builder engine) {
        byte[] output = engine.build().rewrite(SHADER.name(), SHADER.bytes()).output();
        SHADER.assertPreservedBy(output);
        return new String(output, UTF_8);
    }

    @Test
    void theBuiltInRulesPastePlainArguments() {
        assertThat(rewrittenBy(Shaderules.builder().rules("inline"))).contains("sum += x;");
    }

    @Test
    void oneMoreRuleCopiesThemAll() {
        assertThat(rewrittenBy(Shaderules.builder().ruleText("copy-all.drl", """
                        for source
                        extends inline
                        stratum derive
                        rule "copy-all"
                        when
                            $it : Argument(!handle)
                        then
                            insertLogical(new Copied($it));
                        end
                        """)))
                .containsSubsequence("int total = sum;", "int amount = x;", "total += amount;", "sum = total;");
    }
}
