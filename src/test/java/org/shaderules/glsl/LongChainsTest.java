package org.shaderules.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.glsl.Samples.tree;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.shaderules.source.Binary;
import org.shaderules.source.Changes;
import org.shaderules.source.Copies;
import org.shaderules.source.Expression;
import org.shaderules.source.Increment;
import org.shaderules.source.Literal;
import org.shaderules.source.Scalar;
import org.shaderules.source.Shader;
import org.shaderules.source.Variable;

/** What the links of a long sum remember is right, also after an edit. */
class LongChainsTest {
    private static final int TERMS = 40_000;

    private final Shader shader = tree("""
            #version 300 es
            const lowp int ONE = 1;
            void main() { mediump int n; n++; ONE%s; }
            """.formatted(" + ONE".repeat(TERMS - 1)));
    private final List<Binary> links = shader.all(Binary.class);
    private final Binary sum = links.getFirst();
    private final Changes changes = new Changes(shader);

    @Test
    void everyLinkAnswersForWhatLiesBelowIt() {
        long terms = TERMS;
        for (Binary link : links) {
            assertThat(describe(link)).isEqualTo("true true lowp " + terms--);
        }
    }

    @Test
    void anEditChangesTheAnswersAboveItAndNoOthers() {
        links.forEach(LongChainsTest::describe);
        Expression effect = new Copies().of(shader.all(Increment.class).getFirst());

        changes.replace(links.get(100).right(), effect);
        assertThat(describe(sum)).isEqualTo("false false mediump null");
        assertThat(describe(links.get(101))).isEqualTo("true true lowp " + (TERMS - 101));

        changes.replace(effect, new Literal(Scalar.I32, "2"));
        assertThat(describe(sum)).isEqualTo("true true lowp " + (TERMS + 1));
    }

    @Test
    void soDoesAnEditOfAConstant() {
        describe(sum);

        changes.replace(
                Objects.requireNonNull(shader.all(Variable.class).getFirst().initializer()),
                new Literal(Scalar.I32, "2"));
        assertThat(sum.constantValue()).isEqualTo(2L * TERMS);
    }

    private static String describe(Binary link) {
        return link.pure() + " " + link.constant() + " " + link.precision() + " " + link.constantValue();
    }
}
