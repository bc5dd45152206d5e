package org.warcline.platform.http;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.archive.Holdings;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ProcessRole;

/** Holds back the reply to a takedown or a change of settings until no replica can be serving by the old rules. */
@Singleton
public final class RuleChangeWait {
    private final boolean hasPeers;

    RuleChangeWait(ProcessRole role, Settings settings) {
        this.hasPeers = role.services().size() == 1 || settings.index().replicas() > 1;
    }

    /**
     * Within a second of a notice, each replica has either heard it or lost its lease. If Kafka does not take the notice,
     * a replica that still reaches Kafka knows nothing until it next reads the archive.
     */
    public void untilInForce(Holdings holdings) throws IOException {
        if (hasPeers) {
            boolean isAnnounced = holdings.notices().announceRules(holdings.name());
            Uninterruptibles.sleepUninterruptibly(isAnnounced ? Holdings.RULES_KEPT : Holdings.RULES_KEPT_ON_NOTICE);
        }
        holdings.currentRules();
    }
}
