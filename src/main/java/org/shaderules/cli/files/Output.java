package org.shaderules.cli.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A file to write, which appears whole or not at all: the bytes go to a hidden file beside it, which is then renamed.
 *
 * @param path as the user would write it
 * @param real with links resolved, so that a link is written through and stays a link
 * @param replaced the identity of the file that is there now
 */
public record Output(
        Path path, Path real, Kind kind, @Nullable Object replaced) {
    enum Kind {
        NEW,
        EXISTING,
        /** An existing file that is also being read, and so has no other copy. */
        INPUT,
        /** A device or a pipe, which renaming would destroy. */
        STREAM
    }

    private static final Set<OpenOption> FRESH = Set.of(WRITE, CREATE_NEW);
    private static final Semaphore WRITES = new Semaphore(Integer.MAX_VALUE, true);

    /** Waits for the writes under way and allows no more, so that an interrupted process leaves no hidden file. */
    public static void finishWrites() {
        WRITES.acquireUninterruptibly(Integer.MAX_VALUE);
    }

    public boolean replacesItsInput() {
        return kind == Kind.INPUT;
    }

    /** This output, known now as the input itself if that was piped in and has the bytes of the file that is there. */
    public Output against(Input input, byte[] read) throws FileFault {
        try {
            boolean same = kind == Kind.EXISTING
                    && input.size() == 0
                    && input.isStream()
                    && Files.size(real) == read.length
                    && Arrays.equals(Files.readAllBytes(real), read);
            return same ? new Output(path, real, Kind.INPUT, replaced) : this;
        } catch (IOException e) {
            throw new FileFault("cannot write " + path, e);
        }
    }

    /** Refuses to replace an include or a rule file, under whatever name. */
    public void mustNotReplace(Path file) throws FileFault {
        if (kind == Kind.EXISTING && Input.identityIfAny(file).equals(replaced)) {
            throw new FileFault("cannot write " + path + ": It is read as " + file);
        }
    }

    /** Refuses now what {@link #write} would for want of permission, where the bytes take long to make. */
    public void mustBeWritable() throws FileFault {
        Path folder = Inputs.folderOf(real);
        while (!Files.exists(folder)) {
            folder = Inputs.folderOf(folder);
        }
        if ((kind != Kind.STREAM && !Files.isWritable(folder)) || (kind == Kind.EXISTING && !Files.isWritable(real))) {
            throw new FileFault("cannot write " + path, new AccessDeniedException(path.toString()));
        }
    }

    public void write(byte[] bytes) throws FileFault {
        try {
            if (kind == Kind.STREAM) {
                Files.write(real, bytes, APPEND);
            } else {
                writeAndRename(bytes);
            }
        } catch (IOException e) {
            throw new FileFault("cannot write " + path, e);
        }
    }

    private void writeAndRename(byte[] bytes) throws IOException {
        Path hidden = real.resolveSibling(
                ".shaderules-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        WRITES.acquireUninterruptibly();
        try {
            try (FileChannel channel = open(hidden)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                if (kind == Kind.INPUT) {
                    channel.force(false);
                }
            }
            Files.move(hidden, real, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (Files.exists(hidden)) {
                Files.delete(hidden);
            }
            throw e;
        } finally {
            WRITES.release();
        }
    }

    private FileChannel open(Path hidden) throws IOException {
        if (kind != Kind.NEW) {
            // On Windows a read-only copy could not be deleted again.
            real.getFileSystem().provider().checkAccess(real, AccessMode.WRITE);
            // Copying carries over the permissions, the owner and any access list.
            Files.copy(real, hidden, StandardCopyOption.COPY_ATTRIBUTES);
            return FileChannel.open(hidden, WRITE, TRUNCATE_EXISTING);
        }
        try {
            return FileChannel.open(hidden, FRESH);
        } catch (NoSuchFileException e) {
            Files.createDirectories(Inputs.folderOf(hidden));
            return FileChannel.open(hidden, FRESH);
        }
    }
}
