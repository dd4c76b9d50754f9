package org.shaderules.compare;

import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Format;
import org.shaderules.api.Include;
import org.shaderules.api.IncludeResolver;
import org.shaderules.api.Settings;
import org.shaderules.api.Stage;
import org.shaderules.api.Target;

/** An input that can travel to the timed JVM. It keeps the files that it includes, so no timing waits for a disk. */
final class Shader implements Serializable {
    private record Request(String path, String includer, boolean angled) implements Serializable {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Found(String name, byte[] content) implements Serializable {}

    final String name;
    final byte[] bytes;

    private final @Nullable Format format;
    private final @Nullable Stage stage;
    private final @Nullable Format outputFormat;
    private final Map<String, String> defines;
    private final List<String> undefines;
    private final Target target;
    private final boolean reformat;
    private final boolean lineDirectives;
    private final Map<Request, Found> includes = new HashMap<>();

    /** Null in the timed JVM, by when every include has been asked for. */
    private final transient @Nullable IncludeResolver resolver;

    private transient @Nullable Settings settings;

    Shader(String name, byte[] bytes, Settings given) {
        this.name = name;
        this.bytes = bytes;
        format = given.format().orElse(null);
        stage = given.stage().orElse(null);
        outputFormat = given.outputFormat().orElse(null);
        defines = new LinkedHashMap<>(given.defines());
        undefines = List.copyOf(given.undefines());
        target = given.target();
        reformat = given.reformat();
        lineDirectives = given.lineDirectives();
        resolver = given.includes();
    }

    /** Those given, less any that follow or stop a run. */
    Settings settings() {
        if (settings == null) {
            Settings made = Settings.DEFAULT
                    .withTarget(target)
                    .withReformat(reformat)
                    .withLineDirectives(lineDirectives)
                    .withIncludes(this::include);
            made = format == null ? made : made.withFormat(format);
            made = stage == null ? made : made.withStage(stage);
            made = outputFormat == null ? made : made.withOutputFormat(outputFormat);
            for (Map.Entry<String, String> macro : defines.entrySet()) {
                made = made.withDefine(macro.getKey(), macro.getValue());
            }
            for (String macro : undefines) {
                made = made.withUndefine(macro);
            }
            settings = made;
        }
        return settings;
    }

    private Optional<Include> include(String path, String includer, boolean angled) throws IOException {
        Request request = new Request(path, includer, angled);
        if (resolver != null && !includes.containsKey(request)) {
            resolver.resolve(path, includer, angled)
                    .ifPresent(file -> includes.put(request, new Found(file.name(), file.content())));
        }
        return Optional.ofNullable(includes.get(request)).map(file -> new Include(file.name(), file.content()));
    }
}
