package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.shaderules.api.Example;
import org.shaderules.api.Example.Outcome;
import org.shaderules.api.Examples;
import org.shaderules.api.ShaderulesException;
import org.shaderules.cli.files.Outputs;

/** {@code shaderules test}. */
final class TestCommand implements Command {
    private static final Flag UPDATE = Flag.toggle("update", "accept each output as the expected one");

    @Override
    public String name() {
        return "test";
    }

    @Override
    public String summary() {
        return "run the examples of the rule sets in or under these folders";
    }

    @Override
    public String operands() {
        return "DIR...";
    }

    @Override
    public List<Flag> flags() {
        return List.of(UPDATE);
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        Tally tally = new Tally(console, arguments.has(UPDATE));
        for (Path set : sets(arguments, console)) {
            tally.test(set);
        }
        return tally.conclude() ? SUCCESS : FAILURE;
    }

    private static List<Path> sets(Arguments arguments, Console console) {
        if (arguments.operands().isEmpty()) {
            throw new WrongUsage("name a rule set's folder, or a folder of them");
        }
        List<Path> sets = new ArrayList<>();
        for (String operand : arguments.operands()) {
            Path path = console.path(operand);
            List<Path> found = Files.exists(path) ? Examples.setsUnder(path) : List.of();
            if (found.isEmpty()) {
                throw new WrongUsage("there is no rule set in or under " + operand);
            }
            sets.addAll(found);
        }
        return sets;
    }

    /** Reports on each example as it is run, and on the whole at the end. */
    private static final class Tally {
        private final Console console;
        private final boolean update;
        private final List<Examples> tested = new ArrayList<>();

        private int passed;
        private int updated;
        private int failed;

        Tally(Console console, boolean update) {
            this.console = console;
            this.update = update;
        }

        void test(Path set) throws IOException {
            try {
                Examples examples = Examples.of(set);
                tested.add(examples);
                for (Example example : examples.all()) {
                    test(example);
                }
            } catch (ShaderulesException e) {
                console.tell(Messages.failure(set.toString(), e));
                failed++;
            }
        }

        private void test(Example example) throws IOException {
            Outcome outcome = example.run();

            String name = example.input().toString();
            boolean differs = !outcome.expected().equals(outcome.actual());
            if (differs && update) {
                new Outputs(List.of())
                        .extra(example.expected())
                        .write(outcome.actual().getBytes(UTF_8));
                console.print("updated " + Printable.line(example.expected().toString()) + "\n");
                updated++;
            }
            if (outcome.problems().isEmpty() && (update || !differs)) {
                passed++;
                return;
            }
            failed++;
            console.print("FAILED " + Printable.line(name) + "\n");
            for (String problem : outcome.problems()) {
                console.print(problem.indent(2));
            }
            if (differs && !update) {
                String what = Files.exists(example.expected()) ? "the output differs from " : "there is no ";
                console.print("  " + what + Printable.line(example.expected().toString()) + "; " + UPDATE
                        + " accepts this:\n");
                console.out()
                        .write(Diff.between(
                                name,
                                outcome.expected().getBytes(UTF_8),
                                outcome.actual().getBytes(UTF_8),
                                console));
            }
        }

        /** A run that tested nothing has not passed. */
        boolean conclude() throws IOException {
            for (Examples examples : tested) {
                List<String> unfired = examples.unfiredBy(tested);
                if (!unfired.isEmpty()) {
                    console.print(Messages.line(
                            examples.path().toString(), "note", "no example fires " + String.join(", ", unfired)));
                }
            }
            console.print(
                    passed + failed == 0
                            ? "no examples; put shaders in a folder named examples beside the rules\n"
                            : passed + " passed, " + failed + " failed" + (update ? ", " + updated + " updated" : "")
                                    + "\n");
            return failed == 0 && passed > 0;
        }
    }
}
