package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Drools casts a property after {@code instanceof}. That must reach as far as the test holds, and no further. */
class InstanceOfTest {
    /** The left operands are a reference, a literal and a call. */
    private static final String SHADER = "float f(float a) { a * 2.0; 3.0 * a; sin(a) * a; return a; }";

    private static final Map<String, Integer> MATCHES = new TreeMap<>(Map.ofEntries(
            Map.entry("Binary(left instanceof Reference, left.name == \"a\")", 1),
            Map.entry("Binary(left instanceof Reference && left.name == \"a\")", 1),
            Map.entry("Binary(left instanceof Reference || left.constant, left.pure)", 2),
            Map.entry("Binary(left instanceof Reference && left.name == \"a\" || left.constant)", 2),
            Map.entry("Binary(!(left instanceof Reference), left.pure)", 2),
            Map.entry("Binary((left instanceof Reference) == false, left.pure)", 2),
            Map.entry("Binary(left instanceof Reference) Binary(left.pure)", 3),
            Map.entry("Binary(left instanceof Reference) Binary($l : left) Literal(this == $l)", 1),
            Map.entry("Binary(left instanceof Reference) Binary($t : left.type)", 3),
            Map.entry("not Binary(left instanceof Call) Binary(left.pure)", 3),
            Map.entry("Binary($l : left instanceof Reference) Reference(this == $l)", 1),
            Map.entry("Binary(left instanceof Reference, $n : left.name) Parameter(name == $n)", 1),
            Map.entry("Binary(left instanceof Expression, left instanceof Literal, left.spelling == \"3.0\")", 1),
            Map.entry("Binary($l : left, $l instanceof Reference || $l.constant)", 2),
            Map.entry("Binary(this.left instanceof Reference || this.left.constant)", 2),
            Map.entry("Evaluate(expression.parent instanceof Block || expression.parent.function != null)", 3)));

    @Test
    void eachConditionMatchesWhatItSays() {
        StringBuilder rules = new StringBuilder("for source\n");
        Map<String, Integer> expected = new TreeMap<>();
        MATCHES.forEach((condition, count) -> {
            String name = condition.replace('"', '\'');
            rules.append("rule \"%s\"\nwhen\n%s\nthen\nend\n".formatted(name, condition));
            expected.put(name, count);
        });
        Result result = Products.engine(rules.toString()).build().rewrite("a.glsl", SHADER.getBytes(UTF_8));
        assertThat(result.firings()).containsExactlyInAnyOrderEntriesOf(expected);
    }
}
