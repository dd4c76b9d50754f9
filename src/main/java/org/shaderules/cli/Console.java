package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a command has of its process.
 *
 * @param out results only; unlike a {@code PrintStream}, it reports a closed pipe or a full disk
 * @param folder the working folder, against which every path is resolved
 */
record Console(
        InputStream in, OutputStream out, PrintStream err, boolean outIsTerminal, boolean errIsTerminal, Path folder) {

    static Console ofProcess() {
        boolean outIsTerminal = isTerminal(1);
        boolean errIsTerminal = isTerminal(2);
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        return new Console(
                System.in,
                outIsTerminal ? Transcoder.to(out, System.out.charset()) : out,
                new PrintStream(errIsTerminal ? Transcoder.to(err, System.err.charset()) : err, false, UTF_8),
                outIsTerminal,
                errIsTerminal,
                Path.of(""));
    }

    /** Java only knows whether input and output are both a terminal, which is wrong at the end of a pipeline. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException notLinux) {
            return Optional.ofNullable(System.console())
                    .filter(java.io.Console::isTerminal)
                    .isPresent();
        }
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** Writes text to standard output. */
    void print(String text) throws IOException {
        out.write((outIsTerminal ? Printable.lines(text) : text).getBytes(UTF_8));
    }

    /** Writes a message, which ends its own lines, to standard error. */
    void tell(String message) {
        err.print(Printable.lines(message));
    }

    boolean colours() {
        return outIsTerminal && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }
}
