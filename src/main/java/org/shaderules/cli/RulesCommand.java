package org.shaderules.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.shaderules.api.OptionInfo;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;

/** {@code shaderules rules}. */
final class RulesCommand implements Command {
    private static final Flag EXPORT = Flag.single("export", "SET", "write an editable copy of a built-in set to DIR");
    private static final Flag NEW = Flag.toggle("new", "start a set in DIR, with one rule and one example");

    @Override
    public String name() {
        return "rules";
    }

    @Override
    public String summary() {
        return "list the built-in rule sets and their options, or start a set of your own";
    }

    @Override
    public String operands() {
        return "[DIR]";
    }

    @Override
    public List<Flag> flags() {
        return List.of(EXPORT, NEW);
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        arguments.atMostOne(EXPORT, NEW);
        if (arguments.has(EXPORT) || arguments.has(NEW)) {
            return writeSet(arguments, console);
        }
        if (!arguments.operands().isEmpty()) {
            throw new WrongUsage("'" + arguments.operands().getFirst() + "' is not expected here");
        }
        console.print(
                Shaderules.builtInSets().stream().map(RulesCommand::describe).collect(Collectors.joining("\n")));
        return SUCCESS;
    }

    private static int writeSet(Arguments arguments, Console console) throws IOException {
        if (arguments.operands().size() != 1 || arguments.operands().contains("")) {
            throw new WrongUsage("name one folder to write the set to");
        }
        String name = arguments.operands().getFirst();
        Path folder = console.path(name);
        SetWriter.write(
                arguments.has(NEW)
                        ? SetWriter.starter(folder)
                        : Shaderules.export(arguments.value(EXPORT).orElseThrow()),
                folder);
        // A bare name that a built-in set has would run that set, and not the copy.
        String path = Shaderules.isBuiltIn(name) ? "./" + name : name;
        console.tell(Messages.line(
                name, "note", "run it with --rules " + path + ", and test it with shaderules test " + name));
        return SUCCESS;
    }

    private static String describe(RuleSetInfo set) {
        String formats = set.formats().stream()
                .map(format -> format.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", " (", ")\n"));
        StringBuilder text = new StringBuilder(set.name() + formats + "  " + set.summary() + "\n");
        if (!set.pipeline().isEmpty()) {
            text.append("  runs ").append(String.join(", ", set.pipeline())).append('\n');
        }
        for (OptionInfo option : set.options()) {
            text.append("  --set %s=%s (%s)\n      %s\n"
                    .formatted(option.name(), option.defaultValue(), option.type(), option.description()));
        }
        return text.toString();
    }
}
