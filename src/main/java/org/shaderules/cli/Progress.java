package org.shaderules.cli;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A bar on the last line of a terminal, which leaves no trace once closed. */
final class Progress implements AutoCloseable {
    /** Asking the terminal for its width would load native code. */
    private static final int WIDTH = 72;

    private final Console console;
    private final ProgressBar bar;
    private boolean closed;

    Progress(Console console, String task, int steps) {
        this.console = console;
        bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
    }

    void step() {
        bar.step();
    }

    /** Runs something that prints, with the bar out of its way. */
    synchronized void aside(Runnable printing) {
        draw(" ".repeat(WIDTH));
        printing.run();
    }

    private synchronized void draw(String line) {
        if (!closed) {
            console.err().print(line + "\r");
        }
    }

    @Override
    public void close() {
        aside(() -> closed = true);
        bar.close();
    }
}
