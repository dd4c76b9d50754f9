package org.shaderules.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.shaderules.api.Shaderules;

/**
 * A pipeline with its options, as a candidate.
 *
 * @param sets built-in names, or paths of rule files or folders
 * @param options by {@code set.option}
 */
public record RuleSets(List<String> sets, Map<String, String> options) implements Candidate {
    /** Stands for reading and writing with no rules. */
    public static final String COPY = "copy";

    public RuleSets {
        sets = List.copyOf(sets);
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    }

    /** Reads sets and {@code SET.OPTION=VALUE} settings, with commas between. */
    public static RuleSets parse(String text) {
        List<String> sets = new ArrayList<>();
        Map<String, String> options = new LinkedHashMap<>();
        for (String written : text.split(",", -1)) {
            String item = written.strip();
            int equals = item.indexOf('=');
            if (item.isEmpty() || equals == 0) {
                throw new IllegalArgumentException("there is an empty name in '" + text + "'");
            } else if (equals > 0 && !item.toLowerCase(Locale.ROOT).endsWith(".drl")) {
                options.put(item.substring(0, equals), item.substring(equals + 1));
            } else if (!item.equals(COPY)) {
                sets.add(item);
            }
        }
        return new RuleSets(sets, options);
    }

    public RuleSets withOption(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(options);
        more.put(name, value);
        return new RuleSets(sets, more);
    }

    /** Such as {@code inline-small max-size=10}: an option of the only set goes without the set's name. */
    @Override
    public String name() {
        StringBuilder name = new StringBuilder(sets.isEmpty() ? COPY : String.join(",", sets));
        String own = name + ".";
        options.forEach((option, value) -> name.append(' ')
                .append(option.startsWith(own) ? option.substring(own.length()) : option)
                .append('=')
                .append(value));
        return name.toString();
    }

    /** The builder of an engine that runs this candidate, within some of {@link Shaderules#limits}. */
    public Shaderules.Builder builder(Map<String, Integer> limits) {
        Shaderules.Builder builder = Shaderules.builder().rules(sets);
        options.forEach(builder::option);
        limits.forEach(builder::limit);
        return builder;
    }
}
