package org.shaderules.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import joptsimple.OptionException;
import joptsimple.OptionParser;
import joptsimple.OptionSet;
import joptsimple.OptionSpec;
import joptsimple.OptionSpecBuilder;
import org.shaderules.ir.NearNames;

/** The parsed words after a command's name. Every accessor throws {@link WrongUsage} for a value it cannot use. */
final class Arguments {
    private final OptionSet parsed;

    // JOpt Simple is ready in 3 ms; picocli takes 38 ms, a seventh of a cold run.
    Arguments(List<Flag> flags, List<String> words) {
        OptionParser parser = new OptionParser(false);
        for (Flag flag : flags) {
            OptionSpecBuilder option = parser.acceptsAll(flag.names());
            if (!flag.value().isEmpty()) {
                option.withRequiredArg();
            }
        }
        parser.acceptsAll(Flag.HELP.names());
        for (String word : words.subList(0, words.contains("--") ? words.indexOf("--") : words.size())) {
            refuseValueOfSwitch(flags, word);
        }
        try {
            parsed = parser.parse(words.toArray(new String[0]));
        } catch (OptionException e) {
            throw explain(flags, e.options().getFirst());
        }
    }

    /** The parser would read {@code --in-place=false} as {@code --in-place}. */
    private static void refuseValueOfSwitch(List<Flag> flags, String word) {
        for (Flag flag : flags) {
            if (flag.value().isEmpty() && (word.startsWith(flag + "=") || word.startsWith("-" + flag.name() + "="))) {
                throw new WrongUsage(flag + " takes no value");
            }
        }
    }

    private static WrongUsage explain(List<Flag> flags, String name) {
        // Any letter is near any other.
        List<String> words = flags.stream()
                .filter(flag -> flag.name().length() > 1)
                .map(Flag::toString)
                .toList();
        return new WrongUsage(flags.stream()
                .filter(flag -> flag.names().contains(name))
                .map(flag -> flag + " needs a value: " + flag.value())
                .findFirst()
                .orElse("there is no option " + Flag.spell(name) + NearNames.hint(Flag.spell(name), words)));
    }

    boolean has(Flag flag) {
        return parsed.has(flag.name());
    }

    List<String> operands() {
        return strings(parsed.nonOptionArguments());
    }

    /** A name for each flag given, repeats included. */
    List<String> namesInOrder() {
        List<String> names = new ArrayList<>();
        for (OptionSpec<?> option : parsed.specs()) {
            names.add(option.options().getFirst());
        }
        return names;
    }

    List<String> all(Flag flag) {
        List<String> values = strings(parsed.valuesOf(flag.name()));
        if (values.contains("")) {
            throw new WrongUsage(flag + " needs a value: " + flag.value());
        }
        if (values.size() > 1 && !flag.repeats()) {
            throw new WrongUsage(flag + " is given more than once");
        }
        return values;
    }

    Optional<String> value(Flag flag) {
        List<String> values = all(flag);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.getFirst());
    }

    /** The value, which must be one of those that the flag lists. */
    Optional<String> choice(Flag flag) {
        Optional<String> value = value(flag);
        if (value.isEmpty()) {
            return value;
        }
        String choice = value.get().toLowerCase(Locale.ROOT);
        if (!List.of(flag.value().split("\\|")).contains(choice)) {
            throw new WrongUsage(flag + " takes " + flag.value() + ", not '" + value.get() + "'");
        }
        return Optional.of(choice);
    }

    int count(Flag flag, int byDefault) {
        Optional<String> value = value(flag);
        return value.isPresent() ? positive(flag.toString(), value.get()) : byDefault;
    }

    static int positive(String what, String text) {
        int number;
        try {
            number = Integer.parseInt(text);
        } catch (NumberFormatException e) {
            number = 0;
        }
        if (number < 1) {
            throw new WrongUsage(what + " takes a number from 1 to " + Integer.MAX_VALUE + ", not '" + text + "'");
        }
        return number;
    }

    /** The values of a flag that takes {@code NAME=VALUE}. */
    List<Assignment> assignments(Flag flag) {
        List<Assignment> assignments = new ArrayList<>();
        for (String text : all(flag)) {
            int equals = text.indexOf('=');
            if (equals < 1) {
                throw new WrongUsage(flag + " takes " + flag.value() + ", not '" + text + "'");
            }
            assignments.add(new Assignment(text.substring(0, equals), text.substring(equals + 1)));
        }
        return assignments;
    }

    record Assignment(String name, String value) {}

    /** Refuses any two of these together. */
    void atMostOne(Flag... rivals) {
        List<String> given = new ArrayList<>();
        for (Flag flag : rivals) {
            if (has(flag)) {
                given.add(flag.toString());
            }
        }
        if (given.size() > 1) {
            throw new WrongUsage(String.join(" and ", given) + " exclude each other");
        }
    }

    private static List<String> strings(List<?> values) {
        List<String> strings = new ArrayList<>(values.size());
        for (Object value : values) {
            strings.add(value.toString());
        }
        return strings;
    }
}
