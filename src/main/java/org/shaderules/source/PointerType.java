package org.shaderules.source;

/** A WGSL pointer. Its access is {@code read}, {@code write} or {@code read_write}. */
public record PointerType(Space space, Type pointee, String access) implements Type {
    @Override
    public String toString() {
        return "ptr<" + space + ", " + pointee + ">";
    }
}
