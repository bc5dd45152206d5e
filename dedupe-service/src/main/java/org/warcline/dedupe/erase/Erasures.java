package org.warcline.dedupe.erase;

import io.micronaut.context.annotation.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.archive.takedown.Order;
import org.warcline.dedupe.announce.Holders;
import org.warcline.events.Channel;
import org.warcline.events.run.Component;
import org.warcline.events.run.EventLoop;
import org.warcline.events.run.Ownership;
import org.warcline.events.run.Workers;

/** Runs the erasures that the logs order, one at a time for each collection, on the replica that owns it. */
@Context
final class Erasures implements Component {
    private final Workers workers = new Workers("erase", 1);
    private final Map<String, Erasure> running = new HashMap<>();

    Erasures(Archive archive, Holders holders, EventLoop writer) {
        Duration pause = Duration.ofMillis(500);
        workers.repeat(pause, pause, "carry out an erasure", () -> {
            IOException failure = null;
            for (Holdings holdings : archive.collections()) {
                try {
                    attend(holdings, holders, writer);
                } catch (IOException e) {
                    failure = e;
                }
            }
            if (failure != null) {
                throw failure;
            }
        });
    }

    private void attend(Holdings holdings, Holders holders, Ownership ownership) throws IOException {
        Rules rules = holdings.rules();
        // The replay that fills a new cluster reads the files that an erasure removes.
        if (rules.takedowns().erasing().isEmpty()
                || rules.isMirror()
                || !ownership.owns(holdings.name())
                || holders.announcements().bus().offsets().isEmpty(Channel.STATE)) {
            running.remove(holdings.name());
            return;
        }
        Order first = rules.takedowns().erasing().get(0);
        running.compute(
                        holdings.name(),
                        (name, known) -> known != null && known.order.equals(first)
                                ? known
                                : new Erasure(holdings, holders, first))
                .advance(ownership);
    }

    @Override
    public void close() {
        workers.close();
    }
}
