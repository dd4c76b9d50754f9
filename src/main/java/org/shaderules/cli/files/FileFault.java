package org.shaderules.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** A file cannot, or must not, be read or written. The message is for the user. */
public final class FileFault extends IOException {
    public FileFault(String message) {
        super(message);
    }

    FileFault(String attempt, IOException cause) {
        super(attempt + ": " + reason(cause), cause);
    }

    static FileFault tooLarge(int limit) {
        return new FileFault("more than " + limit + " bytes in one input; raise it with --limit input-bytes=N");
    }

    /** Why an operation failed, without the path that Java's own messages often consist of. */
    public static String reason(IOException e) {
        String reason = switch (e) {
            case NoSuchFileException _ -> "No such file or folder";
            case AccessDeniedException _ -> "Permission denied";
            case NotDirectoryException _, FileAlreadyExistsException _ -> e.getMessage() + " is not a folder";
            case FileSystemException failure -> failure.getReason();
            default -> e.getMessage();
        };
        return Objects.requireNonNullElse(reason, "Input or output failed");
    }
}
