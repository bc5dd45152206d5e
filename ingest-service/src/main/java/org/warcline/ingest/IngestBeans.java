package org.warcline.ingest;

import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Requires;
import org.warcline.events.Bus;
import org.warcline.events.Group;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.ingest.kafka.captures.CaptureMessageConsumer;
import org.warcline.ingest.kafka.submissions.SubmissionMessageConsumer;
import org.warcline.ingest.sync.ContinuousSyncs;
import org.warcline.ingest.watch.FolderWatchers;
import org.warcline.platform.settings.loading.ProcessRole;

/**
 * Starts the background work of a running service: the two Kafka consumers, the watched folders and the continuous
 * syncs. Uploads work without Kafka, so the service reports itself ready without waiting for any of them.
 */
@Factory
@Requires(env = ProcessRole.CONTINUOUS)
final class IngestBeans {
    /**
     * Only one replica may watch a collection's folders or sync it. That is the replica whose consumer has the
     * collection's partition of warcline.submissions, so the three start together.
     */
    @Context
    Component submissionsFoldersAndSyncs(
            Bus bus, SubmissionMessageConsumer consumer, FolderWatchers watchers, ContinuousSyncs syncs) {
        EventLoop submissions = new EventLoop(bus, Group.SUBMISSIONS, consumer);
        return Component.inBackground(watchers.start(submissions), syncs.start(submissions), submissions);
    }

    @Context
    Component captures(Bus bus, CaptureMessageConsumer consumer) {
        return Component.inBackground(new EventLoop(bus, Group.CAPTURES, consumer));
    }
}
