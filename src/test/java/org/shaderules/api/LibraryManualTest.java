package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.oracle.SpirvTools;

/** Holds docs/library.md to the library. */
class LibraryManualTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/library.md"));
    }

    @Test
    void itsExampleRuns(@TempDir Path folder) throws IOException, InterruptedException {
        String example = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(manual())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        Path source = Files.writeString(folder.resolve("Inline.java"), example);
        Path input = Files.write(folder.resolve("in.spv"), SpirvTools.assemble(new String(Products.SHADER, UTF_8)));
        Path output = folder.resolve("out.spv");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        input.toString(),
                        output.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualToIgnoringNewLines("2 calls inlined");
        assertThat(java.waitFor()).isZero();
        SpirvTools.validate(Files.readAllBytes(output));
        assertThat(SpirvTools.disassemble(Files.readAllBytes(output))).doesNotContain("OpFunctionCall");
    }

    /** A benchmark is public only for JMH. */
    @ParameterizedTest
    @CsvSource({"api, library", "compare, compare", "compare/report, compare", "compare/timing, compare"})
    void aTypeIsPublicExactlyIfItsPageNamesIt(String folder, String page) throws IOException {
        String manual = Files.readString(Path.of("docs", page + ".md"));
        String prefix = "org.shaderules." + folder.replace('/', '.') + ".";
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/org/shaderules", folder))) {
            assertThat(sources.filter(Files::isRegularFile)
                            .map(file -> file.getFileName().toString().replace(".java", "")))
                    .filteredOn(name -> !name.equals("package-info") && !name.endsWith("Benchmark"))
                    .allSatisfy(name -> assertThat(Modifier.isPublic(
                                    Class.forName(prefix + name).getModifiers()))
                            .as(name)
                            .isEqualTo(Pattern.compile("`" + name + "[`.]")
                                    .matcher(manual)
                                    .find()));
        }
    }
}
