package org.warcline.index.cdx.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.Located;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.table.Row;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.live.LiveView;
import org.warcline.index.cdx.shard.CollectionShard;
import org.warcline.index.cdx.shard.ShardCaptures;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexKeys;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.UrlKey;
import org.warcline.warc.url.UrlPattern;

/**
 * Finds the captures of one collection, across all shards, for one request. Hidden captures are left out, and so are those of a
 * superseded submission and of one that is being withdrawn. Results are
 * read lazily, and each step may throw {@link IndexUnavailableException}, or fail because the client has gone.
 */
public final class CdxIndex {

    private final Holdings holdings;
    private final CollectionShards shards;
    private final CaptureVisibility visibility;
    private final boolean showsBlocked;
    private final boolean showsUnlisted;
    private final LiveView live;
    private final Runnable requireClientPresent = RequestClient.presenceCheck();

    public CdxIndex(Holdings holdings, ShardProvider provider) throws IOException {
        this.holdings = holdings;
        this.shards = new CollectionShards(holdings, provider.all());
        this.visibility = new CaptureVisibility(holdings);
        this.showsBlocked = false;
        this.showsUnlisted = false;
        this.live = LiveView.NONE;
    }

    private CdxIndex(CdxIndex other, boolean showsBlocked, boolean showsUnlisted, LiveView live) {
        this.holdings = other.holdings;
        this.shards = other.shards;
        this.visibility = other.visibility;
        this.showsBlocked = showsBlocked;
        this.showsUnlisted = showsUnlisted;
        this.live = live;
    }

    /** The same index with all captures, of which the blocked ones must not be shown to anybody. */
    public CdxIndex withBlocked() {
        return new CdxIndex(this, true, true, LiveView.NONE);
    }

    /** The same index with the captures of superseded submissions, which old citations may name. */
    public CdxIndex withUnlisted() {
        return new CdxIndex(this, showsBlocked, true, LiveView.NONE);
    }

    /** The same index, whose lookups by URL also give live captures. No index that is made from it has them. */
    CdxIndex withLive(LiveView view) {
        return new CdxIndex(this, showsBlocked, showsUnlisted, view);
    }

    public LiveView live() {
        return live;
    }

    public CaptureVisibility visibility() {
        return visibility;
    }

    public DerivedRecordIndex derived() {
        return new DerivedRecordIndex(holdings, shards, visibility.takedowns());
    }

    public IndexProgress progress() {
        return new IndexProgress(holdings.name(), shards);
    }

    /** The capture with this record number in a submission. It need not be in the index yet. */
    public StoredRecord capture(Receipt receipt, long ordinal) throws IOException {
        Located located = receipt.archived() == null
                        || ordinal < 0
                        || ordinal >= receipt.archived().records()
                ? null
                : Located.find(holdings, receipt.accepted().id(), ordinal);
        Facts facts = located == null ? null : located.row().facts();
        if (located == null || facts == null || facts.capture() == null) {
            throw noSuchCapture();
        }
        if (visibility.hides(receipt.accepted().id(), facts)) {
            throw BlockedCaptureReply.of(this)
                    .about(receipt.accepted().id(), requireNonNull(UrlAndTime.of(facts)))
                    .orElseGet(CdxIndex::noSuchCapture);
        }
        return asIndexed(receipt.accepted(), located.copy(), located.row());
    }

    private static HttpStatusException noSuchCapture() {
        return new HttpStatusException(HttpStatus.NOT_FOUND, "The submission has no capture with that number.");
    }

    /** The record of a row. If its table may be outdated, the index has it right once it has been rebuilt. */
    public StoredRecord asIndexed(Accepted submission, Archived copy, Row row) {
        StoredRecord record = StoredRecord.of(holdings.name(), submission.id(), copy, row);
        Capture capture = record.capture();
        return capture == null || !submission.mayHaveOutdatedFacts()
                ? record
                : requireNonNull(Iterators.find(
                        withBlocked().exact(capture.key(), capture.timestamp()),
                        indexed -> indexed.isSameAs(record) && indexed.generation() == record.generation(),
                        record));
    }

    /** The captures within the scope of a takedown or an export. */
    public Iterator<StoredRecord> in(Scope scope) {
        return in(List.of(scope));
    }

    /** With their companions, as a block sees them. A capture that is in several scopes may come several times. */
    public Iterator<StoredRecord> in(List<Scope> scopes) {
        List<Scope> narrow = scopes.stream()
                .filter(scope -> !scope.pattern().key().isEmpty())
                .toList();
        return Iterators.concat(
                Iterators.concat(scopes.stream().map(this::matching).iterator()),
                narrow.isEmpty()
                        ? Collections.emptyIterator()
                        : Iterators.filter(new CompanionScan(withBlocked(), narrow), this::shows));
    }

    private Iterator<StoredRecord> matching(Scope scope) {
        UrlPattern pattern = scope.pattern();
        List<KeyRange> ranges = pattern.kind() == UrlPattern.Kind.EXACT
                ? pattern.key().contains("?")
                        ? List.of(KeyRange.prefix(pattern.path() + "?"))
                        : List.of(KeyRange.exact(pattern.key()), KeyRange.prefix(pattern.path() + "?"))
                : List.of(KeyRange.prefix(pattern.path()));
        return Iterators.filter(
                Iterators.concat(
                        ranges.stream().map(range -> scan(range, false)).iterator()),
                record -> pattern.matches(requireNonNull(record.capture()).key())
                        && scope.mayInclude(UrlAndTime.of(record.url(), record.capture())));
    }

    public Holdings holdings() {
        return holdings;
    }

    /** The captures with a URL key whose timestamps begin with some digits, or with none. */
    public Iterator<StoredRecord> exact(String urlKey, String timestamp) {
        return scan(KeyRange.exact(urlKey).during(new TimestampRange(timestamp, timestamp)), false);
    }

    /** By URL key and then by time. */
    public Iterator<StoredRecord> scan(KeyRange range, boolean reverse) {
        return live.isEmpty()
                ? scanStored(range, reverse)
                : new LiveScan(this).merged(scanStored(range, reverse), range, reverse);
    }

    private Iterator<StoredRecord> scanStored(KeyRange range, boolean reverse) {
        if (range.onlyKey() != null) {
            CollectionShard shard = shards.completeFor(StoredRecord.keyOf(holdings.name(), range.onlyKey()));
            return shown(whole(shard.captures(holdings.name()).in(range, reverse)));
        }
        // All captures of one URL key are in the same shard.
        Comparator<StoredRecord> byKey =
                Comparator.comparing(record -> requireNonNull(record.capture()).key());
        return Iterators.filter(
                merged(captures -> captures.in(range, reverse), reverse ? byKey.reversed() : byKey),
                record -> requireNonNull(record.capture()).key().startsWith(range.keyStart()));
    }

    /** The captures of one URL key, the nearest to a time first. Of two that are as near, the earlier. */
    public Iterator<StoredRecord> closest(String urlKey, Instant time) {
        String timestamp = WarcDate.timestamp(time);
        KeyRange all = KeyRange.exact(urlKey);
        Iterator<StoredRecord> later = Iterators.filter(
                scan(all.during(new TimestampRange(timestamp, "")), false),
                record -> !requireNonNull(record.capture()).timestamp().equals(timestamp));
        return Iterators.mergeSorted(
                List.of(scan(all.during(new TimestampRange("", timestamp)), true), later), nearestTo(time));
    }

    public static Comparator<StoredRecord> nearestTo(Instant time) {
        return Comparator.comparing((StoredRecord record) ->
                        Duration.between(time, record.instant()).abs())
                .thenComparing(StoredRecord::instant);
    }

    /** The full records and the crawlers' revisits with this digest column, by time. */
    public Iterator<StoredRecord> withDigest(String digest) {
        return merged(captures -> captures.withDigest(digest, requireClientPresent), StoredRecord.BY_TIME);
    }

    /** The full records with a payload and our revisits of them, by time. */
    public Iterator<StoredRecord> withPayload(String sha256) {
        return merged(captures -> captures.withPayload(sha256, requireClientPresent), StoredRecord.BY_TIME);
    }

    /** The captures with a payload that has a digest of any algorithm, which is in its normal spelling. */
    public Iterator<StoredRecord> holding(String digest) {
        Digest known = Digest.parse(digest).orElse(null);
        Iterator<StoredRecord> computed = known != null && known.isSha1()
                ? Iterators.filter(withDigest(known.base32()), found -> found.refersTo() == null)
                : known != null && known.algorithm().equals(Digest.SHA_256)
                        ? withPayload(known.hex())
                        : Collections.emptyIterator();
        return computed.hasNext() ? computed : merged(captures -> captures.withDeclared(digest), StoredRecord.BY_TIME);
    }

    /**
     * The metadata records that stand alone, as if they were captures.
     *
     * @param keyStart of the URL key of their page, or of their own if they accompany none
     */
    public Iterator<StoredRecord> standalone(String keyStart) {
        return shown(Iterators.transform(shards.scanAll(IndexKeys.standalone(holdings.name(), keyStart)), found -> {
            StoredRecord record = found.value.record();
            return record.with(new Capture(
                    UrlKey.of(requireNonNull(record.url())), requireNonNull(record.standalone()), "unk", null, null));
        }));
    }

    private Iterator<StoredRecord> merged(
            Function<ShardCaptures, Iterator<StoredRecord>> query, Comparator<StoredRecord> order) {
        return shown(whole(Iterators.mergeSorted(
                shards.allComplete().stream()
                        .map(shard -> query.apply(shard.captures(holdings.name())))
                        .toList(),
                order)));
    }

    /** By their numbers. */
    public Iterator<StoredRecord> segments(String origin) {
        String prefix = IndexKeys.segments(holdings.name(), origin);
        return whole(Iterators.transform(shards.scanAll(prefix), found -> found.value.record()));
    }

    private Iterator<StoredRecord> shown(Iterator<StoredRecord> all) {
        Takedowns takedowns = visibility.takedowns();
        return (showsBlocked || takedowns.hideNothing())
                        && (showsUnlisted || takedowns.submissions().listAll())
                ? all
                : Iterators.filter(all, this::shows);
    }

    private boolean shows(StoredRecord record) {
        return (showsUnlisted || visibility.lists(record.submission())) && (showsBlocked || !visibility.hides(record));
    }

    private Iterator<StoredRecord> whole(Iterator<StoredRecord> stored) {
        return Iterators.transform(stored, this::whole);
    }

    /** Texts that were too long for an event are read from the record table. */
    private StoredRecord whole(StoredRecord record) {
        requireClientPresent.run();
        if (!record.abridged()) {
            return record;
        }
        try {
            Located located = Located.find(holdings, record.submission(), record.ordinal());
            return record.withTextsOf(
                    StoredRecord.of(holdings.name(), record.submission(), located.copy(), located.row()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
