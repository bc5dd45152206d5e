package org.warcline.archive;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Puts a failure into one line for a person. */
public final class Failures {
    private Failures() {}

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
}
