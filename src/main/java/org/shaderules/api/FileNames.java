package org.shaderules.api;

import java.util.Locale;

/** Takes the extension off a file's name. */
final class FileNames {
    private FileNames() {}

    /** What follows the last dot, in lower case; empty with no dot. */
    static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }
}
