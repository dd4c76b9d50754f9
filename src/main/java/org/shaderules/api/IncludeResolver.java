package org.shaderules.api;

import java.io.IOException;
import java.util.Optional;

/** The only way for {@code #include} to read anything. The path comes from the shader: treat it as untrusted. */
@FunctionalInterface
public interface IncludeResolver {
    /** Finds nothing. */
    IncludeResolver NONE = (path, includer, angled) -> Optional.empty();

    /**
     * Finds an included file.
     *
     * @param path as written between the quotes or angle brackets
     * @param includer the name of the file that holds the directive: the input's, or one that this resolver gave
     * @param angled whether it was written in angle brackets
     * @return empty if there is no such file
     * @throws IOException to refuse; its message is shown at the directive
     */
    Optional<Include> resolve(String path, String includer, boolean angled) throws IOException;
}
