package org.shaderules.cli.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.shaderules.api.Include;
import org.shaderules.api.IncludeResolver;

/** The includes of one input, which are read only under the {@link AllowedFolders}. */
public final class ConfinedIncludes implements IncludeResolver {
    private final Input input;
    private final AllowedFolders allowed;
    private final int sizeLimit;
    private final Map<String, Path> pathsByName = new LinkedHashMap<>();
    private final Map<Path, Include> byRealPath = new HashMap<>();

    public ConfinedIncludes(Input input, AllowedFolders allowed, int sizeLimit) {
        this.input = input;
        this.allowed = allowed;
        this.sizeLimit = sizeLimit;
    }

    /** The files read so far. */
    public Collection<Path> read() {
        return pathsByName.values();
    }

    @Override
    public Optional<Include> resolve(String path, String includer, boolean angled) throws IOException {
        List<Path> folders = new ArrayList<>();
        if (!angled && pathsByName.containsKey(includer)) {
            folders.add(Inputs.folderOf(pathsByName.get(includer)));
        }
        if (!angled) {
            folders.add(input.isStandard() ? allowed.working() : Inputs.folderOf(input.path()));
        }
        folders.addAll(allowed.searched());
        boolean outside = false;
        for (Path folder : folders) {
            Path file = under(folder, path);
            Path real = allowed.shareRootWith(file, input.folder()) ? resolved(file.toAbsolutePath()) : null;
            if (real == null || !allowed.hold(real, input.folder())) {
                outside = true;
            } else if (Files.isRegularFile(real)) {
                return Optional.of(load(file, real));
            }
        }
        // The answer is the same whether or not the file exists, which is private too.
        if (outside) {
            throw AllowedFolders.refusal(path);
        }
        return Optional.empty();
    }

    private static Path under(Path folder, String path) throws FileFault {
        try {
            return folder.resolve(path.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new FileFault(path + " is not a valid file name");
        }
    }

    /** With links resolved as far as the path exists. */
    private static Path resolved(Path path) throws IOException {
        Path existing = path;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        Path real = existing.toRealPath();
        // What follows a missing name stays unnormalised: "missing/../link" must not become "link".
        int known = existing.getNameCount();
        return known == path.getNameCount() ? real : real.resolve(path.getName(known));
    }

    private Include load(Path file, Path real) throws IOException {
        Include include = byRealPath.get(real);
        if (include == null) {
            Path shown = Files.exists(file.normalize()) && Files.isSameFile(file.normalize(), real)
                    ? file.normalize()
                    : file;
            include = new Include(shown.toString(), content(shown, real));
            byRealPath.put(real, include);
            pathsByName.put(include.name(), shown);
        }
        return include;
    }

    private byte[] content(Path shown, Path real) throws FileFault {
        try {
            if (Files.size(real) > sizeLimit) {
                throw FileFault.tooLarge(sizeLimit);
            }
            return Files.readAllBytes(real);
        } catch (IOException e) {
            throw new FileFault("cannot read " + shown, e);
        }
    }
}
