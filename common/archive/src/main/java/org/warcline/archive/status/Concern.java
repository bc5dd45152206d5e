package org.warcline.archive.status;

import org.warcline.archive.json.Versioned;

/**
 * Something that needs a person.
 *
 * @param kind such as {@code refused} or {@code damaged}
 * @param subject the file or the source that it is about
 */
public record Concern(String kind, String subject, String cause, String at) implements Versioned {
    public static final String REFUSED = "refused";
    public static final String SYNC = "sync";
    public static final String FIXITY = "fixity";
}
