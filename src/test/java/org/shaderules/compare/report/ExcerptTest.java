package org.shaderules.compare.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    private static String lines(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i + "\n").collect(joining());
    }

    @Test
    void aChangeDeepInALongTextIsShownWhole() {
        String text = lines("a", 50_000);
        assertThat(Excerpt.between(text, text.replace("\na30000\n", "\nb\n"), 40))
                .isEqualTo(new Excerpt(
                        List.of(
                                "@@ -29998,7 +29998,7 @@",
                                " a29997",
                                " a29998",
                                " a29999",
                                "-a30000",
                                "+b",
                                " a30001",
                                " a30002",
                                " a30003"),
                        false));
    }

    @Test
    void textsWithNothingInCommonAreCut() {
        Excerpt excerpt = Excerpt.between(lines("a", 200_000), lines("b", 200_000), 40);
        assertThat(excerpt.lines()).hasSize(40);
        assertThat(excerpt.cut()).isTrue();
    }

    @Test
    void theEdgeOfTheWindowIsNotShownAsAChange() {
        String text = lines("a", 1000);
        Excerpt excerpt = Excerpt.between(text, "new\n" + text + "last\n", 40);
        assertThat(excerpt.lines()).filteredOn(line -> line.matches("[-+].*")).containsExactly("+new");
        assertThat(excerpt.cut()).isTrue();
    }
}
