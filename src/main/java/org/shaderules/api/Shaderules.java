package org.shaderules.api;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Report;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.NearNames;
import org.shaderules.ir.Origin;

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

    private Shaderules(Pipeline pipeline, Limits limits) {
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
            if (Files.size(file) > limits.of(Limit.INPUT_BYTES)) {
                throw limits.passed(Limit.INPUT_BYTES, Origin.UNKNOWN);
            }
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

    /** The name is shown in messages, and its extension gives the format and the stage */
    public Result rewrite(String name, byte[] shader) {
        return rewrite(name, shader, Settings.DEFAULT);
    }

    /** The name is shown in messages, and its extension gives the format and the stage, unless the settings do */
    public Result rewrite(String name, byte[] shader, Settings settings) {
        return Faults.translating(name, () -> {
            Input input = new Input(name, shader, settings, limits);
            Document document = Document.read(input);
            Report report = pipeline.run(input.format().dialect(), document::editor, limits);
            return new Result(input, document, report);
        });
    }

    /** Collects the sets and options. Nothing is checked or loaded before {@link #build}. */
    public static final class Builder {
        private final List<String> sets = new ArrayList<>();
        private final Map<String, String> options = new LinkedHashMap<>();
        private final Map<String, Integer> limits = new LinkedHashMap<>();

        private Builder() {}

        /** Appends sets to the pipeline. With none, shaders are only read and written. */
        public Builder rules(String... sets) {
            return rules(List.of(sets));
        }

        public Builder rules(List<String> sets) {
            this.sets.addAll(sets);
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
                for (String set : sets) {
                    found.add(catalog.find(set));
                }
                return new Shaderules(new Pipeline(found, options, RuleCache.ofUser()), chosen);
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
