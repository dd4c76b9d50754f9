package org.shaderules.compare.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.api.Settings;
import org.shaderules.compare.Comparison;
import org.shaderules.compare.Findings;
import org.shaderules.compare.Samples;

/** Looks at the page in a real browser. */
class HtmlReportTest {
    private static final String MARKUP = "</pre></title>\"><img src=x onerror=\"document.title='ran'\"><script>&amp;";
    private static final String ODD_NAME = MARKUP + ".frag";
    private static final String NAMES = "#shaders tbody a";

    private static Browser browser;
    private static Path page;

    @BeforeAll
    static void write(@TempDir Path folder) throws Exception {
        browser = new Browser(folder.resolve("profile"));
        String commented = Samples.calling(2).replace("f0();", "f0(); // " + MARKUP);
        Findings findings = new Comparison()
                .rules("copy")
                .rules("inline")
                .shader("s10.frag", Samples.calling(10).getBytes(UTF_8), Settings.DEFAULT)
                .shader("broken.frag", ("#version 450\n" + MARKUP).getBytes(UTF_8), Settings.DEFAULT)
                .shader(ODD_NAME, commented.getBytes(UTF_8), Settings.DEFAULT)
                .shader("s9.frag", Samples.calling(9).getBytes(UTF_8), Settings.DEFAULT)
                .profile(true)
                .time(Duration.ofMillis(200))
                .run();
        page = Files.writeString(folder.resolve("page.html"), HtmlReport.of(findings));
    }

    @BeforeEach
    void open() throws Exception {
        browser.open(page);
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void namesAndShaderTextStayText() throws Exception {
        assertThat(browser.texts(NAMES)).contains(ODD_NAME);
        assertThat(browser.texts("#shader-2 pre > *")).anyMatch(line -> line.endsWith(MARKUP));
        assertThat(browser.texts("#shader-1 pre > *")).anyMatch(line -> line.endsWith(MARKUP));
        assertThat(browser.texts("img, [src], [onerror], link")).isEmpty();
        assertThat(browser.texts("script")).hasSize(1);
        assertThat(browser.evaluate("document.title")).isEqualTo("Rule sets compared");
        assertThat(browser.evaluate("performance.getEntriesByType('resource').length"))
                .isEqualTo(0);
    }

    @Test
    void theTableSortsByNumberWithFailuresLast() throws Exception {
        String calls = "#shaders thead tr:last-child th:nth-child(4) button";
        browser.click(calls);
        assertThat(browser.texts(NAMES)).containsExactly("s10.frag", "s9.frag", ODD_NAME, "broken.frag");
        browser.click(calls);
        assertThat(browser.texts(NAMES)).containsExactly(ODD_NAME, "s9.frag", "s10.frag", "broken.frag");
        assertThat(browser.texts("[aria-sort=ascending]")).containsExactly("calls");
        browser.click("#shaders thead tr:last-child th button");
        assertThat(browser.texts(NAMES)).containsExactly(ODD_NAME, "broken.frag", "s9.frag", "s10.frag");
    }

    @Test
    void aNameOpensItsDiffs() throws Exception {
        assertThat(browser.texts("details[open] summary")).doesNotContain("s9.frag");
        browser.click("a[href='#shader-3']");
        assertThat(browser.texts("details[open] summary")).contains("s9.frag");
        assertThat(browser.texts("#shader-3 h3")).containsExactly("input → copy", "copy → inline");
        assertThat(browser.texts("#shader-3 p")).containsExactly("The same, byte for byte.");
        assertThat(browser.texts("#shader-3 del")).contains("-sum += f8();");
    }

    @Test
    void theChartsAreDrawn() throws Exception {
        assertThat(browser.texts("svg[role=img]")).hasSize(6);
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('figure rect, polyline')].every(each => each.getBBox().width > 0)"))
                .isEqualTo(true);
        assertThat(browser.texts(".profile .rule")).anyMatch(rule -> rule.startsWith("inline."));
    }
}
