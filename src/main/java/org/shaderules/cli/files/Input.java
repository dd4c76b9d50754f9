package org.shaderules.cli.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;

/**
 * A shader to read.
 *
 * @param folder the folder named on the command line, or else the one that holds the file
 * @param relative its path under {@code folder}, and so under the output folder
 * @param identity equal for all names of one file
 * @param size in bytes when it was found; 0 for a pipe
 */
public record Input(Path path, Path folder, Path relative, Object identity, long size) {
    private static final Path STANDARD = Path.of("-");
    private static final Path STANDARD_DEVICE = Path.of("/dev/stdin");

    static Input of(Path path, Path folder, Path relative, BasicFileAttributes attributes) throws IOException {
        return new Input(path, folder, relative, identity(path, attributes), attributes.size());
    }

    /** Standard input, which has the identity of the file it is redirected from. */
    static Input standard(Path workingFolder) {
        return new Input(STANDARD, workingFolder, STANDARD, identityIfAny(STANDARD_DEVICE), 0);
    }

    static Object identity(Path path, BasicFileAttributes attributes) throws IOException {
        Object key = attributes.fileKey();
        return key == null ? path.toRealPath() : key;
    }

    /** The identity of a regular file; for anything else, one that equals no other. */
    static Object identityIfAny(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return attributes.isRegularFile() ? identity(path, attributes) : new Object();
        } catch (IOException e) {
            return new Object();
        }
    }

    public boolean isStandard() {
        return path.equals(STANDARD);
    }

    /** Whether it is a pipe or the like, so that there is no telling which file fed it. */
    boolean isStream() {
        return !Files.isRegularFile(isStandard() ? STANDARD_DEVICE : path);
    }

    public String name() {
        return isStandard() ? "<stdin>" : path.toString();
    }

    /** Reads at most one byte more than {@code limit}, which is enough for the engine to refuse the input. */
    public byte[] read(InputStream standard, int limit) throws FileFault {
        if (size > limit) {
            throw FileFault.tooLarge(limit);
        }
        int most = (int) Math.min(limit + 1L, Integer.MAX_VALUE);
        try {
            return isStandard() ? standard.readNBytes(most) : read(path, size, most);
        } catch (IOException e) {
            throw new FileFault("cannot read it", e);
        }
    }

    /** Knowing the likely size saves system calls and copies. */
    private static byte[] read(Path file, long likelySize, int most) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = new byte[(int) Math.min(likelySize, most)];
            int length = in.readNBytes(bytes, 0, bytes.length);
            int next = length == most ? -1 : in.read();
            if (next < 0) {
                return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
            }
            byte[] start = Arrays.copyOf(bytes, length + 1);
            start[length] = (byte) next;
            return new SequenceInputStream(new ByteArrayInputStream(start), in).readNBytes(most);
        }
    }
}
