package org.shaderules.cli;

import java.io.IOException;
import java.util.List;

/** What follows {@code shaderules} on a command line. Parsing, help and completion all come from its description. */
interface Command {
    int SUCCESS = 0;
    int FAILURE = 1;
    int WRONG_USAGE = 2;

    String name();

    String summary();

    /** What it takes besides flags, such as {@code INPUT...}; when empty, it takes nothing. */
    String operands();

    List<Flag> flags();

    /**
     * Returns the exit status.
     *
     * @throws WrongUsage if the arguments make no sense together
     */
    int run(Arguments arguments, Console console) throws IOException;
}
