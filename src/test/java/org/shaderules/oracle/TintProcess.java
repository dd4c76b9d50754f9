package org.shaderules.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.jr.ob.JSON;

/** One node process that serves {@code tint.mjs}, a line of JSON each way. It ends when this process does. */
final class TintProcess {
    /** Dawn logs to the same stream, so replies are marked. */
    private static final String REPLY = "reply ";

    private final String backend;
    private Process node;

    TintProcess(String backend) {
        this.backend = backend;
        node = start();
    }

    synchronized Object ask(String command, Object argument) {
        try {
            Writer requests = node.outputWriter(UTF_8);
            requests.write(JSON.std.asString(Map.of("command", command, "argument", argument)) + "\n");
            requests.flush();
            return reply(node);
        } catch (IOException e) {
            // One shader that brings Tint down must not fail every test after it.
            node = start();
            throw new Rejection("Tint", e.toString());
        }
    }

    private Process start() {
        try {
            Path script = Path.of(TintProcess.class.getResource("tint.mjs").toURI());
            Process started = new ProcessBuilder("node", script.toString(), backend)
                    .redirectErrorStream(true)
                    .start();
            reply(started);
            return started;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object reply(Process process) throws IOException {
        BufferedReader output = process.inputReader(UTF_8);
        StringBuilder log = new StringBuilder("node ended:");
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(REPLY)) {
                Map<String, Object> reply = JSON.std.mapFrom(line.substring(REPLY.length()));
                if (reply.get("error") instanceof String error) {
                    throw new Rejection("Tint", error);
                }
                return reply.get("value");
            }
            log.append(' ').append(line);
        }
        throw new IOException(log.toString());
    }
}
