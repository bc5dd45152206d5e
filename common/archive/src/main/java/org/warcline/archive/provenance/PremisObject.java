package org.warcline.archive.provenance;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.StoredFile;

/**
 * Something that an event read or made.
 *
 * @param scheme the kind of its ID: {@code URI}, or {@code local} for a path in the collection
 * @param pronom its PRONOM IDs
 * @param name the name or URL under which it came
 */
public record PremisObject(
        String scheme,
        String id,
        String sha256,
        long size,
        String format,
        List<String> pronom,
        @Nullable String name) {
    static PremisObject of(Accepted submission) {
        return new PremisObject(
                "URI",
                submission.iri(),
                submission.id(),
                submission.size(),
                submission.framing().fileFormat(),
                List.of(),
                submission.publicName());
    }

    public static PremisObject of(StoredFile file) {
        return new PremisObject(
                "local",
                file.path(),
                file.sha256(),
                file.size(),
                file.mediaType().equals("application/warc") ? "WARC" : file.mediaType(),
                List.of(),
                null);
    }
}
