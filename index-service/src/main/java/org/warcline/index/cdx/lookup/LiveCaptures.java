package org.warcline.index.cdx.lookup;

import com.google.common.collect.Maps;
import io.micronaut.scheduling.annotation.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.live.LiveTables;
import org.warcline.events.log.KafkaChangeNotices;
import org.warcline.index.cdx.live.LiveRecordSource;
import org.warcline.index.cdx.live.LiveView;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.cdx.store.IndexUnavailableException;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;

/** Keeps each collection's live captures in step with its stored tables. A collection that has none costs no request. */
@Singleton
public final class LiveCaptures {
    /** Of a collection. Beyond this many, the oldest wait for their file to be submitted. */
    private static final int MOST = 100_000;

    private final Archive archive;
    private final ShardProvider shards;
    private final Settings settings;
    private final ProcessRole role;
    private final Map<String, LiveView> views = new ConcurrentHashMap<>();

    private final Set<String> due = ConcurrentHashMap.newKeySet();

    LiveCaptures(
            Archive archive, ShardProvider shards, Settings settings, ProcessRole role, KafkaChangeNotices notices) {
        this.archive = archive;
        this.shards = shards;
        this.settings = settings;
        this.role = role;
        notices.onLiveChanged(due::add);
        // Notices from before this process began are not heard.
        due.addAll(settings.watch().folders().keySet());
    }

    /** The index for a replay, which alone has live captures. */
    public CdxIndex indexOf(Holdings holdings) throws IOException {
        return new CdxIndex(holdings, shards).withLive(of(holdings.name()));
    }

    private LiveView of(String collection) {
        return views.getOrDefault(collection, LiveView.NONE);
    }

    @Scheduled(fixedDelay = "500ms")
    void refresh() throws IOException {
        if (!role.continuous()) {
            return;
        }

        Exception failure = null;
        for (String collection : List.copyOf(due)) {
            due.remove(collection);
            try {
                if (Archive.isName(collection) && refresh(archive.collection(collection))) {
                    due.add(collection);
                }
            } catch (IOException | RuntimeException e) {
                // The other collections still get their turn.
                due.add(collection);
                failure = e;
            }
        }
        if (failure != null) {
            throw new IOException(failure);
        }
    }

    /** Returns whether some tables wait for their real lines. */
    private boolean refresh(Holdings holdings) throws IOException {
        LiveTables stored = new LiveTables(holdings);
        LiveTables.Listing listing = stored.list("");
        List<LiveTables.Submitted> replaced = new ArrayList<>();
        for (LiveTables.Submitted mark : listing.submitted()) {
            if (isReplaced(holdings, mark.submission())) {
                replaced.add(mark);
            }
        }
        Map<LiveTables.Name, LiveView.Table> known =
                Maps.uniqueIndex(of(holdings.name()).tables(), LiveView.Table::name);
        List<LiveView.Table> tables = new ArrayList<>();
        long captures = 0;
        boolean hasMissedOne = false;
        for (LiveTables.Name name : listing.tables().stream()
                .sorted(Comparator.comparingLong(LiveTables.Name::start).reversed())
                .toList()) {
            if (name.captures() > 0 && captures < MOST && replaced.stream().noneMatch(mark -> mark.covers(name))) {
                LiveView.Table table = known.containsKey(name)
                        ? known.get(name)
                        : stored.read(name)
                                .map(read -> LiveView.Table.of(holdings.name(), name, read))
                                .orElse(null);
                hasMissedOne |= table == null;
                Optional.ofNullable(table).ifPresent(tables::add);
                captures += name.captures();
            }
        }
        if (hasMissedOne && !stored.list("").equals(listing)) {
            // Tables have been joined meanwhile.
            return true;
        }
        views.put(holdings.name(), new LiveView(tables, new LiveRecordSource(holdings, settings, role)));
        return replaced.size() < listing.submitted().size();
    }

    /** A submission that has been withdrawn must not come back as live captures. */
    private boolean isReplaced(Holdings holdings, String submission) throws IOException {
        try {
            return IndexProgress.of(holdings, shards).hasIndexed(submission, 1)
                    || holdings.rules().takedowns().submissions().withdrawing().contains(submission)
                    || holdings.receipts().accepted(submission).isEmpty();
        } catch (IndexUnavailableException notNow) {
            return false;
        }
    }
}
