package org.shaderules.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.shaderules.ir.Dialect;

/** The imports and the global that every rule of a dialect gets. */
public final class Prelude {
    private final List<String> packages = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    public Prelude(String text) {
        for (String written : text.lines().toList()) {
            int comment = written.indexOf("//");
            String line = (comment < 0 ? written : written.substring(0, comment)).strip();
            String bare = line.endsWith(";") ? line.substring(0, line.length() - 1) : line;
            if (bare.startsWith("import ") && !bare.startsWith("import static ") && bare.endsWith(".*")) {
                packages.add(
                        bare.substring("import ".length(), bare.length() - 2).strip());
            } else if (!line.isEmpty()) {
                lines.add(line);
            }
        }
    }

    /** Empty for a dialect that this build cannot edit. */
    public static Optional<Prelude> of(Dialect dialect) {
        try (InputStream text =
                Prelude.class.getResourceAsStream("/org/shaderules/engine/" + dialect.key() + ".prelude")) {
            return text == null ? Optional.empty() : Optional.of(new Prelude(new String(text.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those imported whole. Where two have a class of one name, the later wins. */
    List<String> packages() {
        return packages;
    }

    /** Every other line, without comments. */
    List<String> lines() {
        return lines;
    }
}
