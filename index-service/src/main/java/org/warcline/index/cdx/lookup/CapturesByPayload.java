package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.warcline.events.event.StoredRecord;

/**
 * Finds all captures of one payload, in order of time: its full records, the revisits that Warcline wrote, and the
 * crawlers' revisits that give its SHA-1.
 */
public record CapturesByPayload(CdxIndex index) {
    public Iterator<StoredRecord> captures(String sha256) {
        StoredRecord first = Iterators.getNext(index.withBlocked().withPayload(sha256), null);
        String digest = first == null ? null : requireNonNull(first.capture()).digest();
        if (digest == null) {
            return index.withPayload(sha256);
        }
        Iterator<StoredRecord> crawlers =
                Iterators.filter(index.withDigest(digest), record -> record.refersTo() != null);
        return Iterators.mergeSorted(List.of(index.withPayload(sha256), crawlers), StoredRecord.BY_TIME);
    }

    /** In Base32. */
    public Iterator<StoredRecord> withSha1(String digest) {
        Set<String> payloads = new HashSet<>();
        index.withBlocked()
                .withDigest(digest)
                .forEachRemaining(
                        record -> payloads.addAll(record.sha256() == null ? List.of() : List.of(record.sha256())));
        List<Iterator<StoredRecord>> found = new ArrayList<>(List.of(index.withDigest(digest)));
        for (String sha256 : payloads) {
            found.add(Iterators.filter(
                    index.withPayload(sha256),
                    record -> record.isOurRevisit()
                            && digest.equals(requireNonNull(record.capture()).digest())));
        }
        return Iterators.mergeSorted(found, StoredRecord.BY_TIME);
    }
}
