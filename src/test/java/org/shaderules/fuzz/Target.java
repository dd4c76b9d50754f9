package org.shaderules.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.shaderules.api.Format;
import org.shaderules.api.Include;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.api.ShaderulesException;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Shader;

/** A reader with the rule sets after it. An input is one byte that picks the set and the layout, then the shader. */
@SuppressWarnings("ImmutableEnumChecker") // Error Prone does not know Eclipse Collections' immutable lists.
enum Target {
    SPIRV(Format.SPV, "input.spv"),
    ASSEMBLY(Format.SPVASM, "input.spvasm"),
    PREPROCESSOR(Format.GLSL, "input.frag"),
    GLSL(Format.GLSL, "input.comp"),
    WGSL(Format.WGSL, "input.wgsl");

    private static final int OTHER_LAYOUT = 0x80;
    /** Low limits keep runs quick, and let small inputs reach them. */
    private static final int LIMIT = 20_000;

    private static final byte[] HEADER =
            "#pragma once\n#define TWICE(x) ((x) + (x))\nfloat halved(float x) { return x / 2.0; }\n".getBytes(UTF_8);
    private static final Map<String, Shaderules> ENGINES = new HashMap<>();

    private final Format format;
    private final String fileName;
    private final ImmutableList<String> sets;

    Target(Format format, String fileName) {
        this.format = format;
        this.fileName = fileName;
        sets = Lists.immutable
                .withAll(Shaderules.builtInSets())
                .select(set -> set.formats().contains(format))
                .collect(RuleSetInfo::name);
    }

    /** Rewrites the input, and throws a {@link Finding} unless the outcome is a result or one of our own errors. */
    void check(byte[] input) {
        if (input.length == 0) {
            return;
        }
        String set = sets.get((input[0] & ~OTHER_LAYOUT & 0xFF) % sets.size());
        byte[] shader = Arrays.copyOfRange(input, 1, input.length);
        try {
            ENGINES.computeIfAbsent(set, Target::engine)
                    .rewrite(fileName, shader, settings(shader, (input[0] & OTHER_LAYOUT) != 0))
                    .output();
        } catch (ShaderulesException e) {
            Finding.throwIfInternal(e, set);
        }
    }

    private static Shaderules engine(String set) {
        return Shaderules.builder()
                .rules(set)
                .limit("growth", LIMIT)
                .limit("macro-tokens", LIMIT)
                .limit("id-bound", LIMIT)
                .build();
    }

    private Settings settings(byte[] shader, boolean otherLayout) {
        if (format.isSpirv()) {
            return Settings.DEFAULT.withOutputFormat(otherLayout ? Format.SPVASM : Format.SPV);
        }
        Settings settings = Settings.DEFAULT.withReformat(otherLayout);
        return this != PREPROCESSOR
                ? settings
                : settings.withDefine("QUALITY", "2")
                        .withLineDirectives(shader.length % 2 == 0)
                        .withIncludes((path, includer, angled) ->
                                Optional.of(new Include(path, path.endsWith(".h") ? HEADER : shader)));
    }

    /** Our cases and examples: an example with its own set, and every shader with some other set. */
    List<byte[]> seeds() {
        List<byte[]> seeds = new ArrayList<>();
        int turn = 0;
        for (Path file : filesUnder(Cases.FOLDER, Path.of("rules"), Path.of("src/test/resources/fuzz"))) {
            Optional<byte[]> shader = inOurFormat(file);
            if (shader.isPresent()) {
                int own = sets.indexOf(setOf(file));
                seeds.add(input(own >= 0 ? own : sets.indexOf("inline"), shader.get()));
                seeds.add(input(turn++ % sets.size() | OTHER_LAYOUT, shader.get()));
            }
        }
        return seeds;
    }

    private static String setOf(Path example) {
        return example.toString().replace('\\', '/').replaceAll("^rules/|/examples/.*", "");
    }

    private Optional<byte[]> inOurFormat(Path file) {
        Format written = Format.of(file.toString()).orElse(null);
        if (written == null || file.toString().contains(".expected.")) {
            return Optional.empty();
        }
        Shader shader = Shader.read(file);
        if (written == format) {
            boolean fits = this != PREPROCESSOR || shader.text().matches("(?s).*#\\s*(define|if|include|line).*");
            return fits ? Optional.of(shader.bytes()) : Optional.empty();
        }
        if (this == SPIRV && written == Format.SPVASM) {
            Settings binary = Settings.DEFAULT.withOutputFormat(Format.SPV);
            return Optional.of(
                    Shaderules.builder().build().rewrite(file, binary).output());
        }
        return this == SPIRV && written == Format.GLSL && file.startsWith(Cases.FOLDER)
                ? Optional.of(shader.module())
                : Optional.empty();
    }

    private static List<Path> filesUnder(Path... folders) {
        List<Path> found = new ArrayList<>();
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(Files::isRegularFile).sorted().forEach(found::add);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    private static byte[] input(int choice, byte[] shader) {
        byte[] input = new byte[shader.length + 1];
        input[0] = (byte) choice;
        System.arraycopy(shader, 0, input, 1, shader.length);
        return input;
    }
}
