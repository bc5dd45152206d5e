package org.warcline.archive.copy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.table.Row;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/** Finds the full records of an archive copy whose record table is lost, by reading the copy once. */
final class MemberSearch {
    /** Where a gzip member lies. */
    record Place(long offset, long length) {}

    /** By record ID and the SHA-256 of the payload. */
    private final Map<String, Place> places = new HashMap<>();

    MemberSearch(Holdings holdings, Archived copy) throws IOException {
        try (MemberFile file = new MemberFile(holdings, copy.file().path())) {
            for (WarcRecord record; (record = file.next()) != null; ) {
                if (record.type().equals("response") || record.type().equals("resource")) {
                    places.putIfAbsent(
                            record.header().first("warc-record-id") + " "
                                    + Payload.of(record).digest(Digest.SHA_256).hex(),
                            new Place(file.offset(), file.length()));
                }
            }
        }
    }

    /** That of the original of a revisit of ours. */
    @Nullable
    Place placeFor(Row revisit) {
        return places.get(
                requireNonNull(revisit.revisit()).original().referent().id() + " "
                        + requireNonNull(revisit.facts().content()).sha256());
    }
}
