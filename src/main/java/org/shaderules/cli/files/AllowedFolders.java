package org.shaderules.cli.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where a file may lie that the user did not name, so that someone else's shaders cannot reach a private one. */
public record AllowedFolders(Path working, List<Path> searched) {
    /** @param real with links resolved */
    boolean hold(Path real, Path inputFolder) throws IOException {
        for (Path folder : searched) {
            if (holds(folder, real)) {
                return true;
            }
        }
        return holds(inputFolder, real) || holds(working, real);
    }

    /** Looks at names alone. On Windows, merely asking whether {@code //host/share/a} exists logs in to that host. */
    boolean shareRootWith(Path file, Path inputFolder) {
        Path root = file.toAbsolutePath().getRoot();
        for (Path folder : searched) {
            if (folder.toAbsolutePath().startsWith(root)) {
                return true;
            }
        }
        return inputFolder.toAbsolutePath().startsWith(root)
                || working.toAbsolutePath().startsWith(root);
    }

    static FileFault refusal(String what) {
        return new FileFault(
                what + " is not under the working folder, the input's folder or a -I folder; allow its folder with -I");
    }

    private static boolean holds(Path folder, Path real) throws IOException {
        return Files.isDirectory(folder) && real.startsWith(folder.toRealPath());
    }
}
