package org.shaderules.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.shaderules.api.OptionInfo;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;

/** {@code shaderules rules}. */
final class RulesCommand implements Command {
    @Override
    public String name() {
        return "rules";
    }

    @Override
    public String summary() {
        return "list the built-in rule sets and their options";
    }

    @Override
    public String operands() {
        return "";
    }

    @Override
    public List<Flag> flags() {
        return List.of();
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        console.print(
                Shaderules.builtInSets().stream().map(RulesCommand::describe).collect(Collectors.joining("\n")));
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
