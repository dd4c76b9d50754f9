package org.shaderules.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;

/** {@code shaderules completion}: a script made from the commands' own descriptions, so that it cannot fall behind. */
final class CompletionCommand implements Command {

    @Override
    public String name() {
        return "completion";
    }

    @Override
    public String summary() {
        return "print a completion script for bash and zsh";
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
        StringBuilder cases = new StringBuilder();
        for (Command command : Main.commands()) {
            StringBuilder spellings = new StringBuilder();
            for (Flag flag : command.flags()) {
                spellings.append(String.join(" ", flag.spellings())).append(' ');
                List<String> choices =
                        flag.value().contains("|") ? List.of(flag.value().split("\\|")) : EngineFlags.choices(flag);
                if (!choices.isEmpty()) {
                    cases.append(arm(command, flag + " \"*", String.join(" ", choices)));
                }
            }
            cases.append(arm(command, "\"*\" -\"*", spellings + "--help"));
        }
        console.print("""
            # Completion of shaderules for bash and zsh: source this file.
            if [ -n "${ZSH_VERSION-}" ]; then autoload -U +X bashcompinit && bashcompinit; fi
            _shaderules() {
                local word="${COMP_WORDS[COMP_CWORD]}" choices=
                case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
                    "1 "*) choices="%s --help --version" ;;
            %s    esac
                COMPREPLY=($(compgen -W "$choices" -- "$word"))
            }
            complete -o default -F _shaderules shaderules
            """.formatted(Main.commands().stream().map(Command::name).collect(joining(" ")), cases));
        return SUCCESS;
    }

    private static String arm(Command command, String pattern, String choices) {
        return "        *\" " + command.name() + " " + pattern + ") choices=\"" + choices + "\" ;;\n";
    }
}
