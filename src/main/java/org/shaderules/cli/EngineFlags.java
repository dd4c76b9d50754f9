package org.shaderules.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.shaderules.api.LimitInfo;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;
import org.shaderules.cli.Arguments.Assignment;

/** The flags that say which rules run, and within what limits. */
final class EngineFlags {
    static final Flag RULES =
            Flag.repeated("rules", "SET,...", "run these rule sets in turn: built in, or a .drl file or folder");
    static final Flag SET = Flag.repeated("set", "SET.OPTION=VALUE", "set an option of a rule set");
    static final Flag LIMIT = Flag.repeated("limit", "NAME=VALUE", "change a limit on what one shader may cost");
    static final Flag VERIFY = Flag.single(
            "verify", "always|never", "check edited functions after every set, or none (default: after yours)");
    static final List<Flag> ALL = List.of(RULES, SET, LIMIT, VERIFY);

    private static final String INPUT_BYTES = "input-bytes";

    private final Arguments arguments;
    private final Console console;

    EngineFlags(Arguments arguments, Console console) {
        this.console = console;
        this.arguments = arguments;
    }

    /** What completion offers as the value of a flag. */
    static List<String> choices(Flag flag) {
        if (flag.name().equals(RULES.name())) {
            return Shaderules.builtInSets().stream().map(RuleSetInfo::name).toList();
        }
        return flag.equals(LIMIT)
                ? Shaderules.limits().stream().map(limit -> limit.name() + "=").toList()
                : List.of();
    }

    Shaderules build() {
        Shaderules.Builder builder = Shaderules.builder();
        for (String set : sets()) {
            if (isOwn(set)) {
                builder.rules(console.path(set));
            } else {
                builder.rules(set);
            }
        }
        if (arguments.has(VERIFY)) {
            builder.verify(arguments.choice(VERIFY).orElseThrow().equals("always"));
        }
        for (Assignment option : arguments.assignments(SET)) {
            builder.option(option.name(), option.value());
        }
        for (Assignment limit : arguments.assignments(LIMIT)) {
            builder.limit(limit.name(), value(limit));
        }
        return builder.build();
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

    /** The files and folders among the sets. */
    List<Path> ownSets() {
        return sets().stream().filter(this::isOwn).map(console::path).toList();
    }

    boolean isOwn(String set) {
        return Files.exists(console.path(set)) && !Shaderules.isBuiltIn(set);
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

    static int value(Assignment limit) {
        return Arguments.positive(LIMIT + " " + limit.name(), limit.value());
    }
}
