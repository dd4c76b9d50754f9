package org.shaderules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.api.OptionInfo;
import org.shaderules.api.Shaderules;

/** Holds the pages about rule sets to the sets and to their examples, which other tests run. */
class SetPagesTest {
    private static final Pattern BEFORE_AND_AFTER =
            Pattern.compile("Before:\n\n```\\w*\n(.*?)```\n\nAfter:\n\n```\\w*\n(.*?)```", Pattern.DOTALL);

    static List<Path> pages() throws IOException {
        return filesUnder("docs/sets");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachBeforeAndAfterComesFromOneExample(Path page) throws IOException {
        List<MatchResult> pairs =
                BEFORE_AND_AFTER.matcher(Files.readString(page)).results().toList();
        List<Path> expectations = filesUnder("rules").stream()
                .filter(file -> file.toString().contains(".expected."))
                .toList();
        assertThat(pairs)
                .isNotEmpty()
                .allSatisfy(pair -> assertThat(expectations)
                        .withFailMessage("no example turns%n%s%ninto%n%s", pair.group(1), pair.group(2))
                        .anySatisfy(expected -> {
                            assertThat(Path.of(expected.toString().replace(".expected.", ".")))
                                    .content()
                                    .containsIgnoringWhitespaces(pair.group(1));
                            assertThat(expected).content().containsIgnoringWhitespaces(pair.group(2));
                        }));
    }

    @Test
    void everySetAndOptionIsOnAPage() throws IOException {
        StringBuilder manual = new StringBuilder();
        for (Path page : pages()) {
            manual.append(Files.readString(page));
        }
        assertThat(Shaderules.builtInSets().stream()
                        .filter(set -> !set.name().startsWith("cookbook/"))
                        .flatMap(set -> Stream.concat(
                                Stream.of(set.name()), set.options().stream().map(OptionInfo::name)))
                        .filter(name -> manual.indexOf(name) < 0))
                .as("sets and options on no page")
                .isEmpty();
    }

    private static List<Path> filesUnder(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
