package org.shaderules.ir;

/** A kind of IR, with its own facts and verbs. */
public enum Dialect {
    SPIRV("spirv"),
    SOURCE("source");

    private final String key;

    Dialect(String key) {
        this.key = key;
    }

    /** Its name in a rule file or that file's path. */
    public String key() {
        return key;
    }
}
