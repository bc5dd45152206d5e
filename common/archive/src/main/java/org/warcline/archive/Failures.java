package org.warcline.archive;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.base.Throwables;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.warcline.archive.adopted.AdoptedFileException;
import org.warcline.archive.store.Store;
import org.warcline.warc.compression.UndecodableException;

/** Tells failures apart, and puts them into one line for a person. */
public final class Failures {
    private Failures() {}

    /** Whether a file is missing or is not what it should be, so that trying again would not help. */
    public static boolean isDamage(IOException failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof NoSuchFileException
                        || cause instanceof EOFException
                        || cause instanceof UndecodableException
                        || cause instanceof JsonProcessingException);
    }

    /** The error for a file that the archive should have. */
    public static IOException missing(Store store, String path) {
        return new IOException(
                store.describe(path) + " is missing. Replace it from another copy of the archive.",
                new NoSuchFileException(path));
    }

    /** The error for a stored record that is not what was written. */
    public static IOException unreadable(Store store, String path, long offset, IOException cause) {
        if (cause instanceof AdoptedFileException) { // It has its own remedy.
            return cause;
        }
        return new IOException(
                "%s cannot be read at offset %d: %s. Run verify, and replace the file from another copy of the archive."
                        .formatted(store.describe(path), offset, cause.getMessage()),
                cause);
    }

    public static String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null
                && (cause.getMessage() == null
                        || cause.getMessage().equals(cause.getCause().toString()))) {
            cause = cause.getCause();
        }
        String text = requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        // These have the path for their whole message.
        if (cause instanceof NoSuchFileException) {
            text += ": no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            text += ": permission denied";
        } else if (cause instanceof FileAlreadyExistsException) {
            text += ": something else is in the way";
        }
        return text.replaceAll("\\s*\\R\\s*", " ");
    }

    /** Lets a cause, which may be a sentence or a clause, stand inside another sentence. */
    public static String withoutFullStop(String cause) {
        return cause.replaceFirst("\\.$", "");
    }
}
