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

    private Settings with(Consumer<Settings> change) {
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
        change.accept(copy);
        return copy;
    }

    /** Reads the input as this format, whatever its name. */
    public Settings withFormat(Format format) {
        return with(copy -> copy.format = format);
    }

    /** Reads GLSL as this stage, whatever its name. */
    public Settings withStage(Stage stage) {
        return with(copy -> copy.stage = stage);
    }

    /** Writes SPIR-V as binary or as assembly. By default the output has the input's format. */
    public Settings withOutputFormat(Format outputFormat) {
        return with(copy -> copy.outputFormat = outputFormat);
    }

    /** Defines a GLSL macro, as {@code -Dname=value} does. */
    public Settings withDefine(String name, String value) {
        requireMacro(name, "[A-Za-z_]\\w*(\\([\\w, ]*\\))?");
        if (value.contains("\n") || value.contains("\r") || value.endsWith("\\")) {
            throw new UsageException(Place.NOWHERE, "a macro's value is one line, which '" + value + "' is not");
        }
        return with(copy -> {
            copy.undefines.remove(name);
            copy.defines.put(name, value);
        });
    }

    /** Says that a GLSL macro is not defined, as {@code -Uname} does. */
    public Settings withUndefine(String name) {
        requireMacro(name, "[A-Za-z_]\\w*");
        return with(copy -> {
            copy.defines.remove(name);
            copy.undefines.add(name);
        });
    }

    private static void requireMacro(String name, String form) {
        if (!name.matches(form)) {
            throw new UsageException(Place.NOWHERE, "'" + name + "' is not a macro's name");
        }
    }

    /** Lets {@code #include} read files. By default it finds none. */
    public Settings withIncludes(IncludeResolver includes) {
        return with(copy -> copy.includes = includes);
    }

    public Settings withTarget(Target target) {
        return with(copy -> copy.target = target);
    }

    /** Prints source afresh in one fixed style, instead of keeping its text. */
    public Settings withReformat(boolean reformat) {
        return with(copy -> copy.reformat = reformat);
    }

    /** Adds {@code #line} to GLSL, so that a driver's errors point at the input's lines. */
    public Settings withLineDirectives(boolean lineDirectives) {
        return with(copy -> copy.lineDirectives = lineDirectives);
    }

    /** Tells the listener of each firing as it happens, on the thread that rewrites. */
    public Settings withListener(Consumer<Firing> listener) {
        return with(copy -> copy.listener = listener);
    }

    /** Ends the run after this many firings of editing rules, and writes the shader as it stands then. */
    public Settings withStopAfter(int edits) {
        return with(copy -> copy.stopAfter = edits);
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
