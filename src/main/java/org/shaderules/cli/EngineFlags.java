package org.shaderules.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.shaderules.api.LimitInfo;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;
import org.shaderules.api.UsageException;
import org.shaderules.cli.Arguments.Assignment;

/** The flags that say which rules run, and within what limits. */
final class EngineFlags {
    static final Flag RULES = Flag.repeated("rules", "SET,...", "run these rule sets in turn");
    static final Flag SET = Flag.repeated("set", "SET.OPTION=VALUE", "set an option of a rule set");
    static final Flag LIMIT = Flag.repeated("limit", "NAME=VALUE", "change a limit on what one shader may cost");
    static final List<Flag> ALL = List.of(RULES, SET, LIMIT);

    private static final String INPUT_BYTES = "input-bytes";

    private final Arguments arguments;

    EngineFlags(Arguments arguments) {
        this.arguments = arguments;
    }

    /** What completion offers as the value of a flag. */
    static List<String> choices(Flag flag) {
        if (flag.equals(RULES)) {
            return Shaderules.builtInSets().stream().map(RuleSetInfo::name).toList();
        }
        return flag.equals(LIMIT)
                ? Shaderules.limits().stream().map(limit -> limit.name() + "=").toList()
                : List.of();
    }

    Shaderules build() {
        Shaderules.Builder builder = Shaderules.builder().rules(sets());
        for (Assignment option : arguments.assignments(SET)) {
            builder.option(option.name(), option.value());
        }
        for (Assignment limit : arguments.assignments(LIMIT)) {
            builder.limit(limit.name(), value(limit));
        }
        try {
            return builder.build();
        } catch (UsageException e) {
            throw new WrongUsage(e.reason());
        }
    }

    /** The most bytes that the engine will take as one input. */
    int inputLimit() {
        int bytes = 0;
        for (LimitInfo limit : Shaderules.limits()) {
            bytes = limit.name().equals(INPUT_BYTES) ? limit.defaultValue() : bytes;
        }
        for (Assignment limit : arguments.assignments(LIMIT)) {
            bytes = limit.name().equals(INPUT_BYTES) ? value(limit) : bytes;
        }
        return bytes;
    }

    /** The user's own rule files among the sets. */
    List<Path> ruleFiles(Console console) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String set : sets()) {
            if (Files.exists(console.path(set)) && !choices(RULES).contains(set)) {
                try (Stream<Path> paths = Files.walk(console.path(set))) {
                    paths.filter(path -> path.toString().endsWith(".drl"))
                            .sorted()
                            .forEach(files::add);
                }
            }
        }
        return files;
    }

    private List<String> sets() {
        List<String> sets = new ArrayList<>();
        for (String pipeline : arguments.all(RULES)) {
            for (String set : pipeline.split(",", -1)) {
                if (set.isBlank()) {
                    throw new WrongUsage(RULES + " has an empty name in '" + pipeline + "'");
                }
                sets.add(set.strip());
            }
        }
        return sets;
    }

    private static int value(Assignment limit) {
        return Arguments.positive(LIMIT + " " + limit.name(), limit.value());
    }
}
