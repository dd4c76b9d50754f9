package org.shaderules.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import org.shaderules.api.UsageException;
import org.shaderules.cli.files.FileFault;
import org.shaderules.cli.files.Output;

/** The {@code shaderules} program: picks the command, and turns whatever it throws into a message and a status. */
public final class Main {
    static final String PROGRAM = "shaderules";

    private Main() {}

    static List<Command> commands() {
        return List.of(
                new RewriteCommand(),
                new CompareCommand(),
                new FactsCommand(),
                new TestCommand(),
                new RulesCommand(),
                new CompletionCommand());
    }

    public static void main(String[] words) {
        System.exit(run(List.of(words), takeProcess()));
    }

    /** Makes an interrupt wait for the writes under way, and returns the process's console. */
    static Console takeProcess() {
        Runtime.getRuntime().addShutdownHook(new Thread(Output::finishWrites));
        return Console.ofProcess();
    }

    static int run(List<String> words, Console console) {
        if (words.size() == 2
                && words.getFirst().equals("help")
                && !words.getLast().equals("help")) {
            return run(List.of(words.getLast(), "--help"), console);
        }
        String help = PROGRAM + " --help";
        try {
            for (Command command : commands()) {
                if (!words.isEmpty() && command.name().equals(words.getFirst())) {
                    help = PROGRAM + " " + command.name() + " --help";
                    return run(command, new Arguments(command.flags(), words.subList(1, words.size())), console);
                }
            }
            return runWithoutCommand(words, console);
        } catch (WrongUsage | UsageException | InvalidPathException e) {
            console.tell(Messages.failure(PROGRAM, e) + "See '" + help + "'.\n");
            return Command.WRONG_USAGE;
        } catch (IOException e) {
            console.tell(Messages.error(PROGRAM, FileFault.reason(e)));
            return Command.FAILURE;
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            console.tell(Messages.failure(PROGRAM, e));
            return Command.FAILURE;
        }
    }

    private static int run(Command command, Arguments arguments, Console console) throws IOException {
        if (arguments.has(Flag.HELP)) {
            console.print(Help.of(command));
            return Command.SUCCESS;
        }
        if (command.operands().isEmpty() && !arguments.operands().isEmpty()) {
            throw new WrongUsage("'" + arguments.operands().getFirst() + "' is not expected here");
        }
        return command.run(arguments, console);
    }

    private static int runWithoutCommand(List<String> words, Console console) throws IOException {
        if (words.isEmpty()) {
            console.tell(Help.overview(commands()));
            return Command.WRONG_USAGE;
        }
        switch (words.getFirst()) {
            case "-h", "--help", "help" -> console.print(Help.overview(commands()));
            case "--version" -> console.print(PROGRAM + " " + version() + "\n");
            default ->
                throw new WrongUsage("there is no command '" + words.getFirst() + "'; the commands are "
                        + String.join(
                                ", ", commands().stream().map(Command::name).toList()));
        }
        return Command.SUCCESS;
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
