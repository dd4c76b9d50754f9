package org.shaderules.glsl.preprocess;

import java.io.IOException;

/** The only way by which {@code #include} reaches a file. */
@FunctionalInterface
public interface Includes {
    /**
     * Gives the file, under a name that is the same however it is reached.
     *
     * @param includer the name of the file that holds the directive
     * @param angled whether the name was written in angle brackets
     * @throws IOException with a message for the user, if there is no such file or it may not be read
     */
    SourceFile open(String name, String includer, boolean angled) throws IOException;
}
