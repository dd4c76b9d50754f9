package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Verification;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.NearNames;

/**
 * A pipeline of rule sets with its options. Build it once and share it: it is immutable and thread-safe. It prints
 * nothing, and throws only {@link ShaderulesException}, after which it is still usable.
 *
 * <pre>{@code
 * Shaderules engine = Shaderules.builder().rules("inline").build();
 * byte[] inlined = engine.rewrite(Path.of("sky.spv")).output();
 * }</pre>
 */
public final class Shaderules {
    private final Pipeline pipeline;
    private final Limits limits;
    private final List<Path> ruleFiles;

    Shaderules(Pipeline pipeline, Limits limits, List<Path> ruleFiles) {
        this.ruleFiles = ruleFiles;
        this.pipeline = pipeline;
        this.limits = limits;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The built-in sets, by name. */
    public static List<RuleSetInfo> builtInSets() {
        return Faults.translating(
                "",
                () -> Catalog.builtInFiles().sets().stream()
                        .map(name -> RuleSetInfo.of(new Catalog().find(name)))
                        .toList());
    }

    /** Whether {@link Builder#rules(String...)} takes this for a built-in set, whatever lies at that path. */
    public static boolean isBuiltIn(String name) {
        return Faults.translating("", () -> Catalog.builtInFiles().sets().contains(name));
    }

    /** An editable copy of a built-in set with its examples: the files' contents by their paths within its folder. */
    public static Map<String, byte[]> export(String set) {
        return Faults.translating("", () -> Catalog.builtInFiles().export(set));
    }

    /** The limits that {@link Builder#limit} can set. */
    public static List<LimitInfo> limits() {
        return Arrays.stream(Limit.values())
                .map(limit -> new LimitInfo(limit.key(), limit.byDefault(), limit.unit()))
                .toList();
    }

    /** Loads the rules for a format now, so that the first rewrite need not. Any thread may call it at any time. */
    public void prepare(Format format) {
        Faults.translating("", () -> {
            pipeline.prepare(format.dialect());
            return this;
        });
    }

    public Result rewrite(Path file) {
        return rewrite(file, Settings.DEFAULT);
    }

    public Result rewrite(Path file, Settings settings) {
        return Faults.translating(file.toString(), () -> {
            limits.require(Limit.INPUT_BYTES, Files.size(file));
            if (Files.isRegularFile(file)) {
                return rewrite(file.toString(), Files.readAllBytes(file), settings);
            }
            try (InputStream stream = Files.newInputStream(file)) {
                return rewrite(file.toString(), stream, settings);
            }
        });
    }

    /** Reads the stream to its end, or until it is past the size limit. The caller closes it. */
    public Result rewrite(String name, InputStream stream, Settings settings) {
        int enough = (int) Math.min(Integer.MAX_VALUE, limits.of(Limit.INPUT_BYTES) + 1L);
        return Faults.translating(name, () -> rewrite(name, stream.readNBytes(enough), settings));
    }

    /** The name is shown in messages, and its extension gives the format and the stage. */
    public Result rewrite(String name, byte[] shader) {
        return rewrite(name, shader, Settings.DEFAULT);
    }

    /** The name is shown in messages, and its extension gives the format and the stage, unless the settings do. */
    public Result rewrite(String name, byte[] shader, Settings settings) {
        return Faults.translating(
                name, () -> new Rewrite(pipeline, new Input(name, shader, settings, limits)).result());
    }

    /**
     * The facts as rules see them: every node of the shader, then what the last set of the pipeline has derived just
     * before its first edit.
     */
    public List<Fact> facts(String name, byte[] shader, Settings settings) {
        return Faults.translating(name, () -> new Rewrite(pipeline, new Input(name, shader, settings, limits)).facts());
    }

    /** A new profiler of this engine's rules. */
    public Profiler profiler() {
        return new Profiler(pipeline, limits);
    }

    /** The rule files that were read from disk, with those that they name. */
    public List<Path> ruleFiles() {
        return ruleFiles;
    }

    /** Collects the sets and options. Nothing is checked or loaded before {@link #build}. */
    public static final class Builder {
        private final List<Function<Catalog, RuleSet>> sets = new ArrayList<>();
        private final Map<String, String> options = new LinkedHashMap<>();
        private final Map<String, Integer> limits = new LinkedHashMap<>();
        private Verification verification = Verification.AFTER_USERS_RULES;
        private RuleCache cache = RuleCache.ofUser();

        private Builder() {}

        /**
         * Appends sets to the pipeline, each the name of a built-in set or else the path of a rule file or folder. With
         * none, shaders are only read and written. Rules are code: never take these from someone you do not trust.
         */
        public Builder rules(String... sets) {
            return rules(List.of(sets));
        }

        public Builder rules(List<String> sets) {
            for (String set : sets) {
                this.sets.add(catalog -> catalog.find(set));
            }
            return this;
        }

        /** Appends the set in a rule file or folder, on any file system. */
        public Builder rules(Path fileOrFolder) {
            sets.add(catalog -> catalog.at(fileOrFolder));
            return this;
        }

        /** Appends a set given as the text of one rule file. The file name names the set, and is shown in errors. */
        public Builder ruleText(String fileName, String text) {
            sets.add(catalog -> catalog.ofText(fileName, text));
            return this;
        }

        /** Appends the set in one rule file on the class path, found as {@link Class#getResource} does. */
        public Builder ruleResource(Class<?> owner, String name) {
            sets.add(catalog -> catalog.ofText(name, Faults.translating(name, () -> {
                try (InputStream text = owner.getResourceAsStream(name)) {
                    if (text == null) {
                        throw new UsageException(
                                Place.NOWHERE, "there is no resource " + name + " for " + owner.getName());
                    }
                    return new String(text.readAllBytes(), UTF_8);
                }
            })));
            return this;
        }

        /** Checks the edited functions after every set, or after none. By default, that follows only users' sets. */
        public Builder verify(boolean always) {
            verification = always ? Verification.ALWAYS : Verification.NEVER;
            return this;
        }

        /** Keeps compiled rules here instead of in the user's cache folder. Whoever can write there can run code. */
        public Builder cacheIn(Path folder) {
            cache = RuleCache.in(folder);
            return this;
        }

        /** Compiles users' rules afresh, and writes nothing to disk. */
        public Builder noCache() {
            cache = RuleCache.NONE;
            return this;
        }

        /** Sets an option, named {@code set.option}, of a set in the pipeline or of one that it builds on. */
        public Builder option(String name, String value) {
            options.put(name, value);
            return this;
        }

        /** Sets one of {@link Shaderules#limits}. */
        public Builder limit(String name, int value) {
            limits.put(name, value);
            return this;
        }

        /**
         * Loads the sets and checks the options.
         *
         * @throws UsageException for an unknown set, option or limit, or a value of the wrong type
         * @throws RuleException for a fault in a rule file
         */
        public Shaderules build() {
            return Faults.translating("", () -> {
                Limits chosen = chosenLimits();
                Catalog catalog = new Catalog();
                List<RuleSet> found = new ArrayList<>();
                for (Function<Catalog, RuleSet> set : sets) {
                    found.add(set.apply(catalog));
                }
                return new Shaderules(new Pipeline(found, options, cache, verification), chosen, catalog.filesRead());
            });
        }

        private Limits chosenLimits() {
            Limits chosen = Limits.DEFAULT;
            for (Map.Entry<String, Integer> entry : limits.entrySet()) {
                if (entry.getValue() < 1) {
                    throw new UsageException(Place.NOWHERE, "the limit " + entry.getKey() + " must be at least 1");
                }
                chosen = chosen.with(limitNamed(entry.getKey()), entry.getValue());
            }
            return chosen;
        }

        private static Limit limitNamed(String name) {
            for (Limit limit : Limit.values()) {
                if (limit.key().equals(name)) {
                    return limit;
                }
            }
            List<String> names = Arrays.stream(Limit.values()).map(Limit::key).toList();
            throw new UsageException(Place.NOWHERE, NearNames.unknown("limit", name, names));
        }
    }
}
