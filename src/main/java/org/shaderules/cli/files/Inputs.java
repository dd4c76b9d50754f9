package org.shaderules.cli.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the shaders that a command line names, in a fixed order, before anything is written. */
public final class Inputs {
    /** A path that gave no input; only some of those are failures. */
    public record Remark(Path path, String text, boolean failure) {}

    private static final Path HERE = Path.of("");

    private final Predicate<String> isShaderName;
    private final @Nullable Path outputFolder;
    private final AllowedFolders allowed;
    private final List<Input> found = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private boolean searched;

    /** A search leaves out {@code outputFolder}, so that a second run does not take the first one's outputs. */
    public Inputs(Predicate<String> isShaderName, @Nullable Path outputFolder, AllowedFolders allowed) {
        this.allowed = allowed;
        this.isShaderName = isShaderName;
        this.outputFolder = outputFolder != null && Files.isDirectory(outputFolder) ? outputFolder : null;
    }

    public List<Input> found() {
        return found;
    }

    public List<Remark> remarks() {
        return remarks;
    }

    public boolean hasFolder() {
        return searched;
    }

    public void addStandard(Path workingFolder) {
        found.add(Input.standard(workingFolder));
    }

    public void add(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isDirectory()) {
                found.add(Input.of(path, folderOf(path), path.getFileName(), attributes));
                return;
            }
            searched = true;
            int before = found.size();
            search(path, HERE);
            if (found.size() == before) {
                remarks.add(new Remark(path, "no shader was found in this folder", false));
            }
        } catch (IOException e) {
            fail(path, e);
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), HERE);
    }

    private void search(Path root, Path under) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(root.resolve(under))) {
            for (Path entry : stream) {
                entries.add(entry);
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        Collections.sort(entries);
        for (Path entry : entries) {
            try {
                visit(root, under.resolve(entry.getFileName()), entry);
            } catch (IOException e) {
                fail(entry, e);
            }
        }
    }

    private void visit(Path root, Path relative, Path entry) throws IOException {
        BasicFileAttributes attributes =
                Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        // A Windows junction is a link that Java calls both a folder and "other".
        if ((attributes.isSymbolicLink() || attributes.isOther()) && Files.isDirectory(entry)) {
            remarks.add(new Remark(entry, "a link to a folder is followed only when it is named as an input", false));
        } else if (attributes.isDirectory()) {
            if (outputFolder == null || !Files.isSameFile(entry, outputFolder)) {
                search(root, relative);
            }
        } else if (isShaderName.test(entry.getFileName().toString())) {
            if (attributes.isSymbolicLink()) {
                if (!allowed.hold(entry.toRealPath(), root)) {
                    throw AllowedFolders.refusal("What it links to");
                }
                attributes = Files.readAttributes(entry, BasicFileAttributes.class);
            }
            if (!attributes.isRegularFile()) {
                throw new FileFault("Not a regular file");
            }
            found.add(Input.of(entry, root, relative, attributes));
        }
    }

    private void fail(Path path, IOException e) {
        remarks.add(new Remark(path, "cannot read it: " + FileFault.reason(e), true));
    }
}
