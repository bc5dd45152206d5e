package org.warcline.index;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.runtime.server.event.ServerStartupEvent;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.TaskScheduler;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.events.Bus;
import org.warcline.events.run.StateFolder;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.catalog.log.LogListeners;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.index.publish.outbackcdx.OutbackCdxFeed;
import org.warcline.index.search.SearchService;
import org.warcline.index.search.TextIndexer;
import org.warcline.index.search.lucene.LuceneIndex;
import org.warcline.index.search.solr.SolrIndex;
import org.warcline.index.search.text.TextIndex;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.jobs.ScheduledFailureLog;
import org.warcline.platform.metrics.Metrics;
import org.warcline.platform.settings.Settings;

/** Starts the topology and the followers of the log. */
@Factory
final class IndexBeans {
    @Context
    IndexReplica indexReplica(Bus bus, Settings settings) {
        return new IndexReplica(bus, settings);
    }

    @Singleton
    ApplicationEventListener<ServerStartupEvent> listening(IndexReplica replica) {
        return started -> replica.listeningOn(started.getSource().getPort());
    }

    @Singleton
    SearchService search(
            CollectionLookup collections, IndexReplica replica, HiddenCaptureCache hiddenCaptures, Settings settings) {
        Optional<URI> solr = settings.index().solr().url();
        TextIndex texts = null;
        if (solr.isPresent()) {
            texts = new SolrIndex(
                    solr.get(),
                    settings.index().solr().user().orElse(""),
                    settings.index().solr().password().text());
        } else if (!replica.hasPeers()) {
            texts = new LuceneIndex(StateFolder.root(settings.work()).resolve("text"));
        }
        return new SearchService(
                collections,
                hiddenCaptures,
                texts == null ? null : new TextIndexer(collections.archive(), texts, replica));
    }

    @Context
    LogListeners logListeners(
            Archive archive,
            IndexReplica replica,
            SearchService search,
            Settings settings,
            Metrics metrics,
            Clock clock,
            @Named(TaskExecutors.SCHEDULED) TaskScheduler scheduler,
            ScheduledFailureLog failureLog) {
        List<LogListener> listeners = new ArrayList<>();
        if (search.indexer() != null) {
            listeners.add(search.indexer());
        }
        settings.index()
                .feed()
                .url()
                .ifPresent(url ->
                        listeners.add(new OutbackCdxFeed(url, settings.index().feed(), replica, clock)));
        LogListeners polled = new LogListeners(archive, replica, listeners, metrics, clock);
        polled.start(scheduler, failureLog);
        return polled;
    }
}
