package org.warcline.index.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.store.Register;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.IndexLine;
import org.warcline.index.follow.Cursor;
import org.warcline.index.follow.Follower;
import org.warcline.index.store.CdxIndex;
import org.warcline.index.store.IndexUnavailableException;
import org.warcline.index.store.Shards;
import org.warcline.service.http.Outgoing;

/** Posts the index lines of each released file to an OutbackCDX, where a line that comes twice does no harm. */
public final class Feed implements Follower {
    private static final int BATCH = 1 << 20;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final URI target;
    private final String token;
    private final Shards shards;
    private final HttpClient http = Outgoing.client();
    private final Map<String, String> replays = new HashMap<>();

    public Feed(URI target, String token, Shards shards) {
        this.target = target;
        this.token = token;
        this.shards = shards;
    }

    @Override
    public String name() {
        return "feed";
    }

    /** Each target has its own cursors, so a new one gets everything. */
    private Register<Cursor> register(Holdings holdings) {
        return Register.of(holdings.store(), "local/feed", target.toString(), Cursor.class);
    }

    @Override
    public long position(Holdings holdings) throws IOException {
        String replay = Cursor.latestReplay(holdings, shards);
        replays.put(holdings.name(), replay);

        return register(holdings)
                .value()
                .filter(cursor -> cursor.knowsOf(replay))
                .map(Cursor::number)
                .orElse(0L);
    }

    @Override
    public void take(Holdings holdings, LogEntry entry) throws IOException {
        String submission = entry.step().split(" ")[0];
        if (entry.added().stream().noneMatch(file -> file.path().equals(Receipts.releasedPath(submission)))) {
            return;
        }
        Archived copy = holdings.receipts()
                .released(submission)
                .orElseThrow(() -> new NoSuchFileException(Receipts.releasedPath(submission)))
                .copy();
        CdxIndex index = new CdxIndex(holdings, shards);
        // The digest of a crawler's revisit may come from an original in the same file.
        if (!index.hasSeenEndOf(submission, copy.generation())) {
            throw new IndexUnavailableException("it has yet to take in this submission");
        }
        StringBuilder lines = new StringBuilder();
        try (RecordTable table = new RecordTable(holdings, copy.table().path())) {
            for (Row row; (row = table.next()) != null; ) {
                if (row.facts().capture() != null) {
                    lines.append(IndexLine.of(index, StoredRecord.of(holdings.name(), submission, copy, row))
                                    .text())
                            .append('\n');
                }
                if (lines.length() > BATCH) {
                    post(holdings, lines);
                }
            }
        }
        post(holdings, lines);
    }

    private void post(Holdings holdings, StringBuilder lines) throws IOException {
        try {
            if (!lines.isEmpty()) {
                // One line that it cannot read, such as one with an invalid URL, would otherwise stop the feed for
                // good.
                Outgoing.post(
                        http,
                        URI.create(target + "/" + holdings.name() + "?badLines=skip"),
                        token,
                        lines.toString().getBytes(UTF_8),
                        PATIENCE);
            }
        } catch (IOException e) {
            throw new TargetException(e);
        }
        lines.setLength(0);
    }

    @Override
    public void reach(Holdings holdings, long number, boolean isEnd) throws IOException {
        register(holdings).set(Cursor.at(holdings, requireNonNull(replays.get(holdings.name())), number));
    }

    @Override
    public long lag(Holdings holdings) throws IOException {
        long position = register(holdings).value().map(Cursor::number).orElse(0L);
        return holdings.log().last() - position;
    }

    @Override
    public void close() {}
}
