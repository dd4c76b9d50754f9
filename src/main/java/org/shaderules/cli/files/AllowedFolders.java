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

    static FileFault refusal(String what) {
        return new FileFault(
                what + " is not under the working folder, the input's folder or a -I folder; allow its folder with -I");
    }

    private static boolean holds(Path folder, Path real) throws IOException {
        return Files.isDirectory(folder) && real.startsWith(folder.toRealPath());
    }
}
