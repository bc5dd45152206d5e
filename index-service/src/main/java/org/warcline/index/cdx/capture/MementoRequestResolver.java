package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.time.Instant;
import java.util.Iterator;
import java.util.Optional;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.lookup.BlockedCaptureReply;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.warc.record.WarcDate;

/** Leads a request to the nearest capture, or refuses it with as much of the reason as the caller may know. */
public record MementoRequestResolver(CdxIndex index) {
    /** So many blocked captures of a URL are looked at for one that has a notice. */
    private static final int MOST_EXPLAINED = 100;

    /** The same as {@link MementoFinder#nearest}, for a request that is refused without one. */
    public Memento requireNearest(String url, Instant time) throws IOException {
        Optional<Memento> nearest = new MementoFinder(index).nearest(url, time);
        if (nearest.isEmpty()) {
            throw notFound(url);
        }
        return nearest.get();
    }

    /** The nearest capture, for an address whose 4 to 14 digits name none exactly. */
    public Memento requireInsteadOf(String url, String timestamp) throws IOException {
        Instant time = WarcDate.instant(timestamp)
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.BAD_REQUEST, "The timestamp must be a time such as 2024 or 20240305101500."));
        if (timestamp.length() == 14) {
            refuseBlocked(url, timestamp);
        }
        return requireNearest(url, time);
    }

    /** For a URL of which the caller sees no capture. */
    public HttpStatusException notFound(String url) throws IOException {
        return blocked(url, "")
                .orElseGet(() -> new NotArchivedException(index.holdings().name(), url));
    }

    /**
     * Somebody who asks for the very second of a blocked capture is told of it, if they may be, and is not led to another. Where
     * there are no tokens, a curator cannot be told from a replay tool, which must be led on.
     */
    public void refuseBlocked(String url, String timestamp) throws IOException {
        HttpStatusException told = blocked(url, timestamp).orElse(null);
        if (told != null
                && (told.getStatus() != HttpStatus.NOT_FOUND || Caller.current().kind() != Caller.Kind.LOCAL)) {
            throw told;
        }
    }

    /** What the caller is told of the blocked captures of a URL whose timestamps begin with some digits, if anything. */
    private Optional<HttpStatusException> blocked(String url, String timestamp) throws IOException {
        Takedowns takedowns = index.visibility().takedowns();
        BlockedCaptureReply reply = BlockedCaptureReply.of(index);
        if (takedowns.blocks().isEmpty()
                || !(takedowns.dependOnViewer() || reply.caller().may(Rights.CURATE, index.holdings()))) {
            return Optional.empty();
        }
        for (Iterator<StoredRecord> all = Iterators.limit(
                        new MementoFinder(index.withBlocked()).captures(url, timestamp), MOST_EXPLAINED);
                all.hasNext(); ) {
            StoredRecord record = all.next();
            Optional<HttpStatusException> told = index.visibility().lists(record.submission())
                    ? reply.about(record.submission(), UrlAndTime.of(record.url(), requireNonNull(record.capture())))
                    : Optional.empty();
            if (told.isPresent()) {
                return told;
            }
        }
        return Optional.empty();
    }
}
