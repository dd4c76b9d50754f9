package org.shaderules.cli;

import org.jspecify.annotations.Nullable;
import org.shaderules.compare.Comparison;

/** Shows how far a comparison is: a bar for each step on a terminal, and elsewhere a line. */
final class StepProgress implements Comparison.Listener, AutoCloseable {
    private final Console console;
    private @Nullable Progress bar;

    StepProgress(Console console) {
        this.console = console;
    }

    @Override
    public void progress(Comparison.Step step, int done, int parts) {
        if (done == 0) {
            close();
            String task = switch (step) {
                case REWRITING -> "Rewriting";
                case COUNTING_JOINS -> "Counting joins";
                case TIMING -> "Timing";
            };
            if (console.errIsTerminal()) {
                bar = new Progress(console, task, parts);
            } else {
                console.tell(task + "...\n");
            }
        } else if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
