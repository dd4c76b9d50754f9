package org.shaderules.api;

/** A file that an {@link IncludeResolver} found. */
public final class Include {
    private final String name;
    private final byte[] content;

    /** @param name shown in messages and listed in {@link Result#includes}; the same file should get the same name */
    public Include(String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    public String name() {
        return name;
    }

    public byte[] content() {
        return content;
    }
}
