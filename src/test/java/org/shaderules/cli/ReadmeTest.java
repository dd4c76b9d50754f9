package org.shaderules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the README to the program, and the manual's links to its files. */
class ReadmeTest {
    private static final Path README = Path.of("README.md");

    private final Cli cli = new Cli(Path.of("").toAbsolutePath());

    @Test
    void theFirstCommandShowsABeforeAndAfter() throws IOException {
        String command = found(README, "```sh\nbin/shaderules ([^#]*)#").get(0).group(1);
        assertThat(cli.run(command.strip()).succeeds().out())
                .contains("-    colour = vec4(fog(depth));", "+    if (depth < 0.1) {");
    }

    @Test
    void theRuleIsTheWholeFileAndHasTheEffectShown() throws IOException {
        assertThat(Path.of("docs/examples/square.drl"))
                .hasContent(found(README, "(?s)```drl\n(.*?)```").get(0).group(1));
        MatchResult shown =
                found(README, "(?s)\\$ bin/shaderules ([^\n]*)\n(.*?)```").get(0);
        assertThat(cli.run(shown.group(1)).succeeds().out()).contains(shown.group(2));
    }

    @Test
    void everyLinkLeadsToAFileAndEveryPageIsLinked() throws IOException {
        List<Path> pages;
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            pages = files.filter(file -> file.toString().endsWith(".md")).toList();
        }
        assertThat(linksOf(README)).containsAll(pages);
        assertThat(Stream.concat(Stream.of(README), pages.stream()))
                .allSatisfy(page -> assertThat(linksOf(page)).allMatch(Files::exists));
    }

    @Test
    void everyAnchorIsAHeading() throws IOException {
        for (Path page : linksOf(README).stream()
                .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                .toList()) {
            for (MatchResult link : found(page, "]\\(([\\w./-]*)#([\\w-]+)\\)")) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(found(target, "(?m)^#+ (.*)"))
                        .as("%s in %s", link.group(), page)
                        .map(heading ->
                                heading.group(1).toLowerCase(Locale.ROOT).replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
    }

    private static List<Path> linksOf(Path page) throws IOException {
        return found(page, "]\\(([\\w./-]+[./][\\w-]+)(#[\\w-]+)?\\)").stream()
                .map(link -> page.resolveSibling(link.group(1)).normalize())
                .toList();
    }

    private static List<MatchResult> found(Path page, String regex) throws IOException {
        return Pattern.compile(regex).matcher(Files.readString(page)).results().toList();
    }
}
