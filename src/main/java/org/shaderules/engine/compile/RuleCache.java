package org.shaderules.engine.compile;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Compiled rules, kept between runs. It only ever saves time: whatever goes wrong with it, the rules are compiled. */
public final class RuleCache {
    public static final RuleCache NONE = new RuleCache(null);

    private static final String EXTENSION = ".rules";
    private static final int MOST_ENTRIES = 2000;

    private final @Nullable Path folder;

    private RuleCache(@Nullable Path folder) {
        this.folder = folder;
    }

    public static RuleCache in(Path folder) {
        return new RuleCache(folder);
    }

    /** The cache in the user's own folder. Rules are code, so a folder that others can write is never the fallback. */
    public static RuleCache ofUser() {
        for (String base : new String[] {
            System.getenv("XDG_CACHE_HOME"), System.getenv("LOCALAPPDATA"), System.getProperty("user.home") + "/.cache"
        }) {
            if (base != null && Path.of(base).isAbsolute()) {
                return in(Path.of(base, "shaderules", "rules"));
            }
        }
        return NONE;
    }

    /** Empty if the entry is missing or damaged. The checksum at the end of a gzip stream tells. */
    Optional<Map<String, byte[]>> read(String key) {
        if (folder == null) {
            return Optional.empty();
        }
        try (DataInputStream in = new DataInputStream(
                new BufferedInputStream(new GZIPInputStream(Files.newInputStream(folder.resolve(key + EXTENSION)))))) {
            Map<String, byte[]> files = new TreeMap<>();
            boolean ours = in.readUTF().equals(key);
            while (ours && in.readBoolean()) {
                files.put(in.readUTF(), in.readNBytes(Math.max(0, in.readInt())));
            }
            return ours && in.read() < 0 ? Optional.of(files) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** An entry appears whole or not at all, so runs at the same time cannot harm each other. */
    void write(String key, Map<String, byte[]> files) {
        if (folder == null) {
            return;
        }
        try {
            createPrivate(folder);
            Path draft = Files.createTempFile(folder, "draft", EXTENSION);
            try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(Files.newOutputStream(draft)))) {
                out.writeUTF(key);
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    out.writeBoolean(true);
                    out.writeUTF(file.getKey());
                    out.writeInt(file.getValue().length);
                    out.write(file.getValue());
                }
                out.writeBoolean(false);
            }
            Files.move(draft, folder.resolve(key + EXTENSION), StandardCopyOption.ATOMIC_MOVE);
            dropOldest(folder);
        } catch (IOException e) {
            // A read-only or full disk costs the next run a compilation, and nothing else.
        }
    }

    private static void createPrivate(Path folder) throws IOException {
        if (FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    private static void dropOldest(Path folder) throws IOException {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.filter(file -> file.toString().endsWith(EXTENSION)).toList();
        }
        if (entries.size() > MOST_ENTRIES) {
            record Dated(Path file, long modified) {}
            for (Dated old : entries.stream()
                    .map(file -> new Dated(file, file.toFile().lastModified()))
                    .sorted(Comparator.comparingLong(Dated::modified))
                    .limit(MOST_ENTRIES / 2)
                    .toList()) {
                Files.deleteIfExists(old.file());
            }
        }
    }
}
