package org.shaderules.cli.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.shaderules.cli.files.Output.Kind;

/** Decides where each result goes before any is written, so that none replaces another result or another input. */
public final class Outputs {
    /** An input with its output, or with the reason why it must have none. With neither, its result is printed. */
    public record Job(
            Input input, @Nullable Output output, @Nullable String refusal) {}

    /** Nothing in a folder without entries needs to be looked at, which saves a system call a file. */
    private record Folder(Path real, boolean hasEntries) {}

    private static final boolean MACOS = System.getProperty("os.name").startsWith("Mac");
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

    private final List<Input> inputs;
    private final Map<Object, Input> inputsByIdentity = new HashMap<>();
    private final Map<Path, Folder> folders = new HashMap<>();
    private final Map<Path, Integer> jobByOutput = new HashMap<>();
    private final List<Job> jobs = new ArrayList<>();

    public Outputs(List<Input> inputs) {
        this.inputs = inputs;
        for (Input input : inputs) {
            inputsByIdentity.putIfAbsent(input.identity(), input);
        }
    }

    /** Jobs that write to standard output. */
    public List<Job> printed() {
        Object redirected = Input.identityIfAny(Path.of("/dev/stdout"));
        for (Input input : inputs) {
            boolean same = input.identity().equals(redirected);
            jobs.add(new Job(input, null, same ? "standard output is this same file; use --in-place" : null));
        }
        return jobs;
    }

    /** Jobs that write to files. */
    public List<Job> at(Function<Input, Path> place) {
        for (Input input : inputs) {
            try {
                add(input, inspect(place.apply(input), input));
            } catch (FileFault e) {
                jobs.add(new Job(input, null, e.getMessage()));
            }
        }
        return jobs;
    }

    /** A further file to write, once the jobs are known. */
    public Output extra(Path path) throws FileFault {
        Output output = inspect(path, null);
        if (jobByOutput.containsKey(key(output))) {
            throw new FileFault(path + " is also a shader's output");
        }
        return output;
    }

    private void add(Input input, Output output) {
        Integer index = jobByOutput.putIfAbsent(key(output), jobs.size());
        if (index == null) {
            jobs.add(new Job(input, output, null));
            return;
        }
        Input rival = jobs.get(index).input();
        if (!rival.identity().equals(input.identity())) {
            jobs.set(index, clash(rival, input, output));
            jobs.add(clash(input, rival, output));
        }
    }

    /** macOS takes names that differ in case for one file, but unlike on Windows its paths do not compare so. */
    private static Path key(Output output) {
        return MACOS ? Path.of(output.real().toString().toLowerCase(Locale.ROOT)) : output.real();
    }

    private static Job clash(Input input, Input rival, Output output) {
        return new Job(input, null, output.path() + " would also be the output of " + rival.name());
    }

    private Output inspect(Path path, @Nullable Input source) throws FileFault {
        try {
            if (path.getFileName() == null) {
                throw new FileFault("It is a folder");
            }
            if (WINDOWS && path.getFileName().toString().equalsIgnoreCase("NUL")) {
                return new Output(path, path, Kind.STREAM, null);
            }
            Folder folder = folder(Inputs.folderOf(path));
            Path real = folder.real().resolve(path.getFileName());
            return folder.hasEntries() && Files.exists(real, LinkOption.NOFOLLOW_LINKS)
                    ? existing(path, source)
                    : new Output(path, real, Kind.NEW, null);
        } catch (IOException e) {
            throw new FileFault("cannot write " + path, e);
        }
    }

    private Output existing(Path path, @Nullable Input source) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            throw new FileFault("It is a folder");
        }
        if (attributes.isOther()) {
            return new Output(path, path, Kind.STREAM, null);
        }
        Object identity = Input.identity(path, attributes);
        boolean own = source != null && source.identity().equals(identity);
        if (!own && inputsByIdentity.containsKey(identity)) {
            throw new FileFault(
                    "It is the input " + inputsByIdentity.get(identity).name());
        }
        if (!own && (path.startsWith("/dev/fd") || path.startsWith("/dev/stderr"))) {
            return new Output(path, path, Kind.STREAM, identity);
        }
        return new Output(path, path.toRealPath(), own ? Kind.INPUT : Kind.EXISTING, identity);
    }

    private Folder folder(Path path) throws IOException {
        Folder folder = folders.get(path);
        if (folder == null) {
            folder = look(path.toAbsolutePath());
            folders.put(path, folder);
        }
        return folder;
    }

    private Folder look(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) || path.getParent() == null) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
                return new Folder(path.toRealPath(), entries.iterator().hasNext());
            }
        }
        // "missing/.." is a folder that exists.
        Path real = folder(path.getParent()).real().resolve(path.getFileName()).normalize();
        return Files.exists(real, LinkOption.NOFOLLOW_LINKS) ? look(real) : new Folder(real, false);
    }
}
