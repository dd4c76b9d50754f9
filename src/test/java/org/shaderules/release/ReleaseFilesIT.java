package org.shaderules.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.release.Shell.Run;

@EnabledOnOs(OS.LINUX)
class ReleaseFilesIT {
    private static final String LIBRARY = "target/shaderules-" + Shell.VERSION;

    @Test
    void theJarAndTheArchiveRunAloneWithoutWarnings(@TempDir Path folder) throws Exception {
        Run run = new Shell(folder).run("""
                "$JAVA_HOME/bin/jar" xf "$PROJECT/target/shaderules-$VERSION-bin.zip"
                cp -R "$PROJECT/src/main/resources/org/shaderules/cli/training" in
                cp "$PROJECT"/docs/examples/library/src/main/rules/*.drl own.drl
                "$JAVA_HOME/bin/java" -jar shaderules-*/lib/*.jar rewrite --rules merge-return,own.drl in --out-dir plain
                sh shaderules-*/bin/shaderules rewrite --rules merge-return,own.drl in --out-dir launched
                diff -r plain launched
                test -s shaderules-*/lib/cds/*.jsa
                test "$(grep -cv $'\\r$' shaderules-*/bin/shaderules.cmd)" = 0
                ls plain""");
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).hasLineCount(3);
    }

    @ParameterizedTest
    @CsvSource({
        "rew, rewrite",
        "rewrite --out-, --out-dir",
        "rewrite a.frag --target op, opengl",
        "rewrite --rules merge, merge-return"
    })
    void theCompletionScriptCompletes(String typed, String offered, @TempDir Path folder) throws Exception {
        Run run = new Shell(folder).run("""
                "$JAVA_HOME/bin/jar" xf "$PROJECT/target/shaderules-$VERSION-bin.zip" shaderules-$VERSION/share
                source shaderules-*/share/bash-completion/completions/shaderules
                COMP_WORDS=(shaderules %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _shaderules; echo "${COMPREPLY[@]}"
                """.formatted(typed));
        assertThat(run.out()).isEqualTo(offered + "\n");
    }

    @Test
    void everyLinkOfTheArchivesManualLeadsToAFile(@TempDir Path folder) throws Exception {
        new Shell(folder).run("\"$JAVA_HOME/bin/jar\" xf \"$PROJECT/target/shaderules-$VERSION-bin.zip\"");
        Pattern link = Pattern.compile("]\\(([\\w./-]+)[#)]");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.toString().endsWith(".md")))
                    .isNotEmpty()
                    .allSatisfy(page -> assertThat(
                                    link.matcher(Files.readString(page).replaceAll("(?s)```.*?```", ""))
                                            .results())
                            .allSatisfy(target -> assertThat(page.resolveSibling(target.group(1)))
                                    .exists()));
        }
    }

    @Test
    void theNoticesNameEveryBundledGroup() throws IOException {
        try (ZipFile jar = new ZipFile(Shell.JAR.toFile())) {
            String notices = new String(
                    jar.getInputStream(jar.getEntry("META-INF/licenses/THIRD-PARTY.txt"))
                            .readAllBytes(),
                    UTF_8);
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith("/pom.properties")))
                    .isNotEmpty()
                    .map(name -> name.split("/", -1)[2].replaceFirst("(?<=jackson)\\..*", ""))
                    .filteredOn(group -> !group.equals("org.shaderules"))
                    .allSatisfy(group -> assertThat(notices).contains(group));
        }
    }

    @ParameterizedTest
    @CsvSource({"-sources.jar, org/shaderules/api/Shaderules.java", "-javadoc.jar, org/shaderules/api/Shaderules.html"})
    void theLibraryHasSourcesAndJavadoc(String suffix, String entry) throws IOException {
        try (ZipFile jar = new ZipFile(LIBRARY + suffix)) {
            assertThat(jar.getEntry(entry)).isNotNull();
        }
    }
}
