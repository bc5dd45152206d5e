package org.warcline.archive.annotation;

import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;

/**
 * What an annotation is about: the collection, a submission of it, or with an ordinal one capture in that.
 *
 * @param iri the subject of its triples
 */
public record About(
        String iri,
        @Nullable String submission,
        @Nullable Long ordinal,
        @Nullable String url,
        @Nullable String timestamp) {
    public static About collection(String name) {
        return new About("urn:warcline:collection:" + name, null, null, null, null);
    }

    public static About submission(Accepted submission) {
        return new About(submission.iri(), submission.id(), null, null, null);
    }
}
