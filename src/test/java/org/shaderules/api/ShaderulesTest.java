package org.shaderules.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rewrite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Shader;

class ShaderulesTest {
    @Test
    void aMacroCannotBringInLinesOfItsOwn() {
        assertThatThrownBy(() -> Settings.DEFAULT.withDefine("A", "1\n#define B"))
                .isInstanceOf(UsageException.class);
        assertThatThrownBy(() -> Settings.DEFAULT.withUndefine("A B")).isInstanceOf(UsageException.class);
    }

    @Test
    void whatAListenerThrowsIsTheCallersFault() {
        RuntimeException own = new IllegalStateException("full");
        Settings settings = Settings.DEFAULT.withListener(_ -> {
            throw own;
        });
        Shaderules engine = Shaderules.builder().rules("inline").build();

        assertThatThrownBy(() -> engine.rewrite(Products.NAME, Products.SHADER, settings))
                .isInstanceOf(UsageException.class)
                .hasCause(own);
    }

    @Test
    void wrongUsageNamesWhatIsNear() {
        Map<String, Shaderules.Builder> mistakes = Map.of(
                "unknown rule set 'inlin'; did you mean inline",
                        Shaderules.builder().rules("inlin"),
                "there is no rule file or folder mine.drl", Shaderules.builder().rules("mine.drl"),
                "did you mean merge-return.entry-points",
                        Shaderules.builder().rules("inline").option("merge-return.entry-point", "true"),
                "takes true or false, not 'yes'",
                        Shaderules.builder().rules("inline").option("merge-return.entry-points", "yes"),
                "did you mean firings", Shaderules.builder().limit("firing", 1));
        mistakes.forEach((words, builder) -> assertThatThrownBy(builder::build)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(words));
    }

    @Test
    void aMissingOrOversizedFileIsAShaderFault(@TempDir Path folder) throws IOException {
        Shaderules engine = Shaderules.builder().limit("input-bytes", 10).build();
        Path file = folder.resolve(Products.NAME);
        assertThatThrownBy(() -> engine.rewrite(file))
                .isInstanceOf(ShaderException.class)
                .hasMessage(file + ": error: no such file");
        Files.write(file, Products.SHADER);
        assertThatThrownBy(() -> engine.rewrite(file))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining("--limit input-bytes=N");
    }

    @Test
    void namesGiveFormatAndStageInAnyCase() {
        assertThat(Format.of("a.b/Sky.SPV")).contains(Format.SPV);
        assertThat(Format.of("sky.FSH")).contains(Format.GLSL);
        assertThat(Format.of("sky.frag/notes")).isEmpty();
        assertThat(Stage.of("sky.Frag.GLSL")).contains(Stage.FRAGMENT);
        assertThat(Stage.of("sky.glsl")).isEmpty();
    }

    @Test
    void sourceCannotBeWrittenAsSpirv() {
        assertThatThrownBy(() -> Shaderules.builder()
                        .build()
                        .rewrite("a.wgsl", new byte[0], Settings.DEFAULT.withOutputFormat(Format.SPV)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("WGSL cannot be written as SPV");
    }

    @Test
    void everyThreadAndEveryReusedSessionGivesTheSameBytes() {
        List<Shader> modules = Cases.modules();
        for (RuleSetInfo set : Shaderules.builtInSets()) {
            Shaderules engine = Shaderules.builder().rules(set.name()).build();
            List<byte[]> expected = modules.stream()
                    .map(module -> engine.rewrite("a.spv", module.bytes()).output())
                    .toList();
            IntStream.range(0, 2 * modules.size())
                    .parallel()
                    .map(run -> (run * 7) % modules.size())
                    .forEach(index -> assertThat(
                                    engine.rewrite("a.spv", modules.get(index).bytes())
                                            .output())
                            .as("%s on %s", set.name(), modules.get(index).name())
                            .isEqualTo(expected.get(index)));
        }
    }

    @Test
    void anExportedSetGivesTheSameBytesAndCanBeEdited(@TempDir Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : Shaderules.export("inline").entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        Shaderules builtIn = Shaderules.builder().rules("inline").build();
        Shaderules copy = Shaderules.builder().noCache().rules(folder).build();
        for (Shader shader : Cases.all()) {
            assertThat(copy.rewrite(shader.name(), shader.bytes()).output())
                    .as(shader.name())
                    .isEqualTo(builtIn.rewrite(shader.name(), shader.bytes()).output());
        }
        Path select = folder.resolve("select.drl");
        Files.writeString(select, Files.readString(select).replace("CallSite()", "CallSite(callee.name != \"scale\")"));
        assertThat(rewrite(Shaderules.builder().noCache().rules(folder)).outputText())
                .containsOnlyOnce("OpFunctionCall")
                .contains("OpFunctionCall %float %scale");
    }
}
