package org.shaderules.cli;

import java.util.List;

/** The text of {@code --help}. */
final class Help {
    private static final int TERM_WIDTH = 26;

    private Help() {}

    static String overview(List<Command> commands) {
        StringBuilder text = new StringBuilder("""
                Usage: shaderules COMMAND [OPTION]...
                Rewrites SPIR-V, GLSL and WGSL shaders with rule sets.

                """);
        commands.forEach(command -> text.append(row(command.name(), command.summary())));
        return text + "\n" + row("-h, --help", "show this help, or a command's after its name")
                + row("--version", "show the version");
    }

    static String of(Command command) {
        StringBuilder text = new StringBuilder();
        text.append(("Usage: shaderules " + command.name() + " [OPTION]... " + command.operands()).strip())
                .append('\n')
                .append(Character.toUpperCase(command.summary().charAt(0)))
                .append(command.summary().substring(1))
                .append(".\n\n");
        command.flags().forEach(flag -> text.append(row(flag)));
        return text + row(Flag.HELP);
    }

    private static String row(Flag flag) {
        String term = (String.join(", ", flag.spellings()) + " " + flag.value()).strip();
        return row(term, flag.help() + (flag.repeats() ? "; repeatable" : ""));
    }

    static String row(String term, String meaning) {
        String gap =
                term.length() < TERM_WIDTH ? " ".repeat(TERM_WIDTH - term.length()) : "\n" + " ".repeat(TERM_WIDTH + 2);
        return "  " + term + gap + meaning + "\n";
    }
}
