package org.shaderules.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to read and write one input. Immutable: each {@code with} method returns a copy. A serialised copy
 * has no resolver and no listener.
 */
public final class Settings implements Serializable {
    public static final Settings DEFAULT = new Settings();

    private @Nullable Format format;
    private @Nullable Stage stage;
    private @Nullable Format outputFormat;
    private final Map<String, String> defines = new LinkedHashMap<>();
    private final Set<String> undefines = new LinkedHashSet<>();
    private transient @Nullable IncludeResolver includes;
    private Target target = Target.VULKAN;
    private boolean reformat;
    private boolean lineDirectives;
    private transient @Nullable Consumer<Firing> listener;
    private @Nullable Integer stopAfter;

    private Settings() {}

    private Settings copy() {
        Settings copy = new Settings();
        copy.format = format;
        copy.stage = stage;
        copy.outputFormat = outputFormat;
        copy.defines.putAll(defines);
        copy.undefines.addAll(undefines);
        copy.includes = includes;
        copy.target = target;
        copy.reformat = reformat;
        copy.lineDirectives = lineDirectives;
        copy.listener = listener;
        copy.stopAfter = stopAfter;
        return copy;
    }

    /** Reads the input as this format, whatever its name. */
    public Settings withFormat(Format format) {
        Settings copy = copy();
        copy.format = format;
        return copy;
    }

    /** Reads GLSL as this stage, whatever its name. */
    public Settings withStage(Stage stage) {
        Settings copy = copy();
        copy.stage = stage;
        return copy;
    }

    /** Writes SPIR-V as binary or as assembly. By default the output has the input's format. */
    public Settings withOutputFormat(Format outputFormat) {
        Settings copy = copy();
        copy.outputFormat = outputFormat;
        return copy;
    }

    /** Defines a GLSL macro, as {@code -Dname=value} does. */
    public Settings withDefine(String name, String value) {
        Settings copy = copy();
        copy.undefines.remove(name);
        copy.defines.put(name, value);
        return copy;
    }

    /** Says that a GLSL macro is not defined, as {@code -Uname} does. */
    public Settings withUndefine(String name) {
        Settings copy = copy();
        copy.defines.remove(name);
        copy.undefines.add(name);
        return copy;
    }

    /** Lets {@code #include} read files. By default it finds none. */
    public Settings withIncludes(IncludeResolver includes) {
        Settings copy = copy();
        copy.includes = includes;
        return copy;
    }

    public Settings withTarget(Target target) {
        Settings copy = copy();
        copy.target = target;
        return copy;
    }

    /** Prints source afresh in one fixed style, instead of keeping its text. */
    public Settings withReformat(boolean reformat) {
        Settings copy = copy();
        copy.reformat = reformat;
        return copy;
    }

    /** Adds {@code #line} to GLSL, so that a driver's errors point at the input's lines. */
    public Settings withLineDirectives(boolean lineDirectives) {
        Settings copy = copy();
        copy.lineDirectives = lineDirectives;
        return copy;
    }

    /** Tells the listener of each firing as it happens, on the thread that rewrites. */
    public Settings withListener(Consumer<Firing> listener) {
        Settings copy = copy();
        copy.listener = listener;
        return copy;
    }

    /** Ends the run after this many firings of editing rules, and writes the shader as it stands then. */
    public Settings withStopAfter(int edits) {
        Settings copy = copy();
        copy.stopAfter = edits;
        return copy;
    }

    Optional<Consumer<Firing>> listener() {
        return Optional.ofNullable(listener);
    }

    Optional<Integer> stopAfter() {
        return Optional.ofNullable(stopAfter);
    }

    public Optional<Format> format() {
        return Optional.ofNullable(format);
    }

    Optional<Stage> stage() {
        return Optional.ofNullable(stage);
    }

    Optional<Format> outputFormat() {
        return Optional.ofNullable(outputFormat);
    }

    /** In the order given. No name is both here and in {@link #undefines}. */
    Map<String, String> defines() {
        return Collections.unmodifiableMap(defines);
    }

    Set<String> undefines() {
        return Collections.unmodifiableSet(undefines);
    }

    public IncludeResolver includes() {
        return Objects.requireNonNullElse(includes, IncludeResolver.NONE);
    }

    Target target() {
        return target;
    }

    boolean reformat() {
        return reformat;
    }

    boolean lineDirectives() {
        return lineDirectives;
    }
}
