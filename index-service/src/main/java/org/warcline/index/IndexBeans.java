package org.warcline.index;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.event.ApplicationEventListener;
import io.micronaut.runtime.server.event.ServerStartupEvent;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Archive;
import org.warcline.events.Bus;
import org.warcline.events.run.StateFolder;
import org.warcline.index.feed.Feed;
import org.warcline.index.follow.Follower;
import org.warcline.index.follow.Followers;
import org.warcline.index.replica.Replicas;
import org.warcline.index.search.LuceneIndex;
import org.warcline.index.search.Search;
import org.warcline.index.search.SolrIndex;
import org.warcline.index.search.TextFollower;
import org.warcline.index.search.TextIndex;
import org.warcline.service.metrics.Metrics;
import org.warcline.service.settings.Setting;
import org.warcline.service.settings.Settings;

/** Starts the topology and the followers of the log. */
@Factory
final class IndexBeans {
    @Context
    Replicas replicas(Bus bus, Settings settings) {
        return new Replicas(bus, settings);
    }

    @Singleton
    ApplicationEventListener<ServerStartupEvent> listening(Replicas replicas) {
        return started -> replicas.listeningOn(started.getSource().getPort());
    }

    @Singleton
    Search search(Archive archive, Replicas replicas, Settings settings) {
        Optional<URI> solr = settings.url(Setting.SOLR_URL);
        TextIndex texts = null;
        if (solr.isPresent()) {
            texts = new SolrIndex(solr.get(), settings.text(Setting.SOLR_USER), settings.text(Setting.SOLR_PASSWORD));
        } else if (!replicas.areSeveral()) {
            texts = new LuceneIndex(StateFolder.root(settings.work()).resolve("text"));
        }
        return new Search(archive, replicas, texts == null ? null : new TextFollower(archive, texts, replicas));
    }

    @Context
    Followers followers(Archive archive, Replicas replicas, Search search, Settings settings, Metrics metrics) {
        List<Follower> followers = new ArrayList<>();
        if (search.follower() != null) {
            followers.add(search.follower());
        }
        settings.url(Setting.FEED_URL)
                .ifPresent(url -> followers.add(new Feed(url, settings.text(Setting.FEED_TOKEN), replicas)));
        return new Followers(archive, replicas, followers, metrics);
    }
}
