package org.shaderules.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Khronos's optimiser as a candidate: one process for each shader, which must be binary SPIR-V.
 *
 * @param program a name to find on the path, or a file
 * @param passes its flags, such as {@code -O}
 */
public record SpirvOpt(String program, List<String> passes) implements Candidate {
    public static final String PROGRAM = "spirv-opt";

    private static final List<String> INLINE = List.of(
            "--wrap-opkill", "--merge-return", "--inline-entry-points-exhaustive", "--eliminate-dead-functions");
    private static final Map<String, List<String>> SAME_JOB = Map.of(
            "inline", INLINE,
            "merge-return", List.of("--merge-return"),
            "optimize", List.of("-O"),
            "strip-debug", List.of("--strip-debug", "--strip-nonsemantic"));

    public SpirvOpt {
        passes = List.copyOf(passes);
    }

    /** The passes that do what these sets do, as far as there are any. */
    public static List<String> passesLike(RuleSets rules) {
        return rules.sets().stream()
                .flatMap(set -> SAME_JOB.getOrDefault(set, List.of()).stream())
                .toList();
    }

    /** With its passes, unless they would crowd a table. */
    @Override
    public String name() {
        return passes.size() == 1 ? PROGRAM + " " + passes.getFirst() : PROGRAM;
    }

    /** Its command line. Rule sets do not validate their input, so it need not either. */
    public List<String> command() {
        List<String> command = new ArrayList<>(List.of(program, "--skip-validation"));
        command.addAll(passes);
        command.addAll(List.of("-", "-o", "-"));
        return command;
    }

    public boolean isInstalled() {
        try {
            run(List.of(program, "--version"), new byte[0]);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    byte[] rewrite(byte[] module) throws IOException {
        return run(command(), module);
    }

    private static byte[] run(List<String> command, byte[] input) throws IOException {
        Process process = new ProcessBuilder(command).start();
        try (InputStream output = process.getInputStream();
                InputStream messages = process.getErrorStream()) {
            FutureTask<byte[]> said = new FutureTask<>(messages::readAllBytes);
            new Thread(said, "spirv-opt-messages").start();
            feed(process, input);
            byte[] result = output.readAllBytes();
            String message = new String(said.get(), UTF_8).strip();
            if (process.waitFor() != 0) {
                throw new IOException(PROGRAM + " ended with status " + process.exitValue() + ": " + message);
            }
            return result;
        } catch (ExecutionException e) {
            throw new IOException("cannot read the messages of " + PROGRAM, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            process.destroyForcibly();
        }
    }

    /** It reads all of its input before it writes a module, so this cannot block for good. */
    private static void feed(Process process, byte[] input) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input);
        } catch (IOException stoppedReading) {
            // It has refused its flags, and its status and message say so.
        }
    }
}
