package org.warcline.index.publish.outbackcdx;

import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.takedown.UnpostedLines;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.Takedown;
import org.warcline.archive.takedown.Viewer;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.settings.IndexSettings;
import org.warcline.platform.settings.Settings;

/** Tells what a takedown cannot take out of the operator's OutbackCDX. */
@Controller("/api/collections/{collection}/feed/foreign")
@ExecuteOn(TaskExecutors.BLOCKING)
final class UnpostedLinesController {
    private static final int EXAMPLES = 10;

    private final CollectionLookup collections;
    private final IndexSettings.Feed feed;

    UnpostedLinesController(CollectionLookup collections, Settings settings) {
        this.collections = collections;
        this.feed = settings.index().feed();
    }

    /** Counts the lines in the feed's OutbackCDX that a takedown would cover, and that Warcline did not post. Without a feed there are none. */
    @Post(consumes = MediaType.ALL)
    @Secured(Rights.CURATE)
    UnpostedLines count(
            @PathVariable String collection, @Body @JsonAdvice(TakedownRequest.ADVICE) TakedownRequest command)
            throws IOException {
        Takedown takedown = command.toTakedown(Takedown.BLOCK);
        String name = collections.named(collection).name();
        Optional<Scope> scope =
                takedown.hiddenFrom(Viewer.anybodyAt(collections.clock().instant()));
        List<String> examples = new ArrayList<>();
        AtomicLong count = new AtomicLong();
        if (feed.url().isPresent() && scope.isPresent()) {
            new OutbackCdxClient(feed.url().get(), feed.token().text(), name)
                    .queries()
                    .covered(takedown, scope.get(), line -> {
                        if (!line.isOurs() && count.incrementAndGet() <= EXAMPLES) {
                            examples.add(line.timestamp() + " " + line.url() + " in " + line.file());
                        }
                    });
        }
        return new UnpostedLines(count.get(), examples, feed.url().isPresent());
    }
}
