package org.shaderules.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.shaderules.api.Fact;
import org.shaderules.api.Shaderules;
import org.shaderules.cli.files.Input;
import org.shaderules.cli.files.Inputs;

/** {@code shaderules facts}. */
final class FactsCommand implements Command {
    private static final Flag TYPE = Flag.repeated("type", "TYPE,...", "show only facts that these types match");
    private static final Flag LINE = Flag.single("line", "N", "show only facts on this line");
    private static final Flag DERIVED = Flag.toggle("derived", "show only options and what rules derived");
    private static final int WIDTH = 116;

    @Override
    public String name() {
        return "facts";
    }

    @Override
    public String summary() {
        return "print a shader's facts as rules see them";
    }

    @Override
    public String operands() {
        return "FILE";
    }

    @Override
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>(EngineFlags.ALL);
        flags.addAll(List.of(TYPE, LINE, DERIVED));
        flags.addAll(ShaderFlags.ALL);
        return flags;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        ShaderFlags shaders = new ShaderFlags(arguments, console);
        Inputs inputs = shaders.inputs(null);
        if (inputs.hasFolder() || arguments.operands().size() > 1) {
            throw new WrongUsage("name one shader");
        }
        int line = arguments.count(LINE, 0);
        Set<String> types = new TreeSet<>();
        arguments.all(TYPE).forEach(names -> types.addAll(List.of(names.split(",", 0))));
        EngineFlags engineFlags = new EngineFlags(arguments, console);
        Shaderules engine = engineFlags.build();
        if (!shaders.tellRemarks(inputs)) {
            return FAILURE;
        }
        Input input = inputs.found().getFirst();
        int limit = engineFlags.inputLimit();
        List<Fact> facts = engine.facts(
                input.name(),
                input.read(console.in(), limit),
                shaders.settings().withIncludes(shaders.includes(input, limit)));
        Set<String> present = new TreeSet<>();
        for (Fact fact : facts) {
            present.addAll(fact.types());
            if ((types.isEmpty() || !Collections.disjoint(types, fact.types()))
                    && (line == 0 || fact.place().line() == line)
                    && (fact.derived() || !arguments.has(DERIVED))) {
                console.print(describe(fact));
            }
        }
        if (line > 0 && facts.stream().noneMatch(fact -> fact.place().line() == line)) {
            console.tell(Messages.line(input.name(), "note", "no fact starts on line " + line));
        }
        types.removeAll(present);
        if (!types.isEmpty()) {
            console.tell(Messages.line(
                    input.name(),
                    "note",
                    "no fact is a " + String.join(" or ", types) + "; the types here are "
                            + String.join(", ", present)));
        }
        return SUCCESS;
    }

    /** A line for its place and types, then its properties in the form of constraints. */
    private static String describe(Fact fact) {
        List<String> alsoTypes = fact.types()
                .subList(Math.min(1, fact.types().size()), fact.types().size());
        StringBuilder text = new StringBuilder(fact.place() + ": " + fact.label());
        text.append(alsoTypes.isEmpty() ? "" : " is " + String.join(", ", alsoTypes));
        int room = 0;
        for (Map.Entry<String, String> property : fact.properties().entrySet()) {
            String constraint = switch (property.getValue()) {
                case "true" -> property.getKey();
                case "false" -> "!" + property.getKey();
                default -> property.getKey() + " == " + Printable.line(property.getValue());
            };
            if (constraint.length() + 2 > room) {
                text.append("\n    ");
                room = WIDTH;
            } else {
                text.append(", ");
            }
            text.append(constraint);
            room -= constraint.length() + 2;
        }
        return text.append('\n').toString();
    }
}
