package org.shaderules.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The files that a run depended on, as they were before it read them. It polls: editors save by renaming, and change
 * notices do not cross network or container mounts.
 */
final class Watcher {
    private static final long POLL_MILLIS = 150;

    private final Map<Path, String> seen = new ConcurrentHashMap<>();

    /** Watches files, and folders for entries that come or go. A path need not exist. Any thread may add. */
    void add(Collection<Path> paths) {
        paths.forEach(path -> seen.computeIfAbsent(path, Watcher::stateOf));
    }

    /** Watches a path and the folders and rule files under it. Other files there may be outputs. */
    void addTree(Path root) {
        try (Stream<Path> tree = Files.walk(root)) {
            add(tree.filter(path -> path.equals(root)
                            || Files.isDirectory(path)
                            || path.toString().toLowerCase(Locale.ROOT).endsWith(".drl"))
                    .toList());
        } catch (IOException | UncheckedIOException e) {
            add(List.of(root));
        }
    }

    /** Takes the folders as they are now, so that a run's own outputs do not start the next. */
    void acceptFolders() {
        seen.replaceAll((path, state) -> Files.isDirectory(path) ? stateOf(path) : state);
    }

    /** Waits until something has changed and then held still, so that half a save is not read; false if interrupted. */
    boolean awaitChange() {
        Map<Path, String> before;
        Map<Path, String> now = seen;
        do {
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
            before = now;
            now = new HashMap<>(seen);
            now.replaceAll((path, state) -> stateOf(path));
        } while (now.equals(seen) || !now.equals(before));
        return true;
    }

    private static String stateOf(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
        } catch (IOException e) {
            return "missing";
        }
    }
}
