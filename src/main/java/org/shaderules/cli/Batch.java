package org.shaderules.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shaderules.cli.files.FileFault;

/** Does files in parallel, and prints what each has to say in the order of the files. */
final class Batch<T> {
    /** What one file has for standard output and for standard error. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Outcome(byte[] printed, String messages, boolean failed) {
        static Outcome failure(String message) {
            return new Outcome(new byte[0], message, true);
        }
    }

    private final Console console;
    private final List<T> files;
    private final Function<T, Outcome> work;
    private final @Nullable Outcome[] waiting;
    private final AtomicInteger started = new AtomicInteger();
    private final @Nullable Progress progress;
    private int printed;
    private boolean failed;
    private boolean outputLost;

    private Batch(Console console, List<T> files, Function<T, Outcome> work) {
        this.console = console;
        this.files = files;
        this.work = work;
        waiting = new Outcome[files.size()];
        progress = console.errIsTerminal() && files.size() > 1 ? new Progress(console, "Shaders", files.size()) : null;
    }

    /** Returns whether every file succeeded. */
    static <T> boolean run(Console console, List<T> files, int threads, Function<T, Outcome> work) {
        return new Batch<>(console, files, work).runOn(Math.max(1, Math.min(threads, files.size())));
    }

    private boolean runOn(int threads) {
        Thread[] others = new Thread[threads - 1];
        for (int i = 0; i < others.length; i++) {
            others[i] = new Thread(this::takeFiles, "shaderules-worker");
            others[i].start();
        }
        takeFiles();
        try {
            for (Thread other : others) {
                other.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return close();
    }

    private void takeFiles() {
        for (int index = started.getAndIncrement(); index < files.size(); index = started.getAndIncrement()) {
            finish(index, work.apply(files.get(index)));
        }
    }

    private synchronized void finish(int index, Outcome outcome) {
        waiting[index] = outcome;
        for (Outcome next; printed < waiting.length && (next = waiting[printed]) != null; printed++) {
            waiting[printed] = null;
            show(next);
        }
        if (progress != null) {
            progress.step();
        }
    }

    private void show(Outcome outcome) {
        failed |= outcome.failed();
        if (outcome.printed().length == 0 && outcome.messages().isEmpty()) {
            return;
        }
        if (progress == null) {
            print(outcome);
        } else {
            progress.aside(() -> print(outcome));
        }
    }

    private void print(Outcome outcome) {
        try {
            if (!outputLost) {
                console.out().write(outcome.printed());
            }
        } catch (IOException e) {
            outputLost = true;
            console.tell(Messages.error("standard output", FileFault.reason(e)));
        }
        console.tell(outcome.messages());
    }

    private synchronized boolean close() {
        if (progress != null) {
            progress.close();
        }
        return !failed && !outputLost && printed == files.size();
    }
}
