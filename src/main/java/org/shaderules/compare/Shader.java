package org.shaderules.compare;

import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Include;
import org.shaderules.api.Settings;

/** An input that can travel to the timed JVM. It keeps the files that it includes, so no timing waits for a disk. */
final class Shader implements Serializable {
    private record Request(String path, String includer, boolean angled) implements Serializable {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Found(String name, byte[] content) implements Serializable {}

    final String name;
    final byte[] bytes;

    private final Settings given;
    private final Map<Request, Found> includes = new HashMap<>();
    private transient @Nullable Settings settings;

    Shader(String name, byte[] bytes, Settings given) {
        this.name = name;
        this.bytes = bytes;
        this.given = given;
    }

    Settings settings() {
        if (settings == null) {
            settings = given.withIncludes(this::include);
        }
        return settings;
    }

    /** In the timed JVM the given resolver finds nothing, but by then every include has been asked for. */
    private Optional<Include> include(String path, String includer, boolean angled) throws IOException {
        Request request = new Request(path, includer, angled);
        if (!includes.containsKey(request)) {
            given.includes()
                    .resolve(path, includer, angled)
                    .ifPresent(file -> includes.put(request, new Found(file.name(), file.content())));
        }
        return Optional.ofNullable(includes.get(request)).map(file -> new Include(file.name(), file.content()));
    }
}
