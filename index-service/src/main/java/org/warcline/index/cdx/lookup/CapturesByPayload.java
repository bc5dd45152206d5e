package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.store.KeyRange;

/**
 * Finds all captures of one payload, in order of time: its full records, the revisits that Warcline wrote, and the
 * crawlers' revisits that give its SHA-1.
 */
public record CapturesByPayload(CdxIndex index) {
    /** @param wanted takes a capture's position in the index */
    public Iterator<StoredRecord> captures(String sha256, Predicate<String> wanted) {
        StoredRecord first = Iterators.getNext(index.withBlocked().withPayload(sha256, position -> true), null);
        String digest = first == null ? null : requireNonNull(first.capture()).digest();
        if (digest == null) {
            return index.withPayload(sha256, wanted);
        }
        Iterator<StoredRecord> crawlers = Iterators.filter(
                index.withDigest(digest),
                record -> record.refersTo() != null && wanted.test(KeyRange.position(record)));
        return Iterators.mergeSorted(List.of(index.withPayload(sha256, wanted), crawlers), StoredRecord.BY_TIME);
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
                    index.withPayload(sha256, position -> true),
                    record -> record.isOurRevisit()
                            && digest.equals(requireNonNull(record.capture()).digest())));
        }
        return Iterators.mergeSorted(found, StoredRecord.BY_TIME);
    }
}
