package org.warcline.platform.audit;

import com.google.common.base.Ascii;
import com.google.common.net.InetAddresses;
import io.micronaut.context.annotation.Requires;
import io.micronaut.http.HttpRequest;
import io.micronaut.scheduling.annotation.Scheduled;
import io.micronaut.web.router.RouteAttributes;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.audit.AuditEntry;
import org.warcline.archive.audit.AuditFiles;
import org.warcline.archive.store.Store;
import org.warcline.platform.security.Caller;
import org.warcline.platform.settings.loading.ProcessRole;

/**
 * Writes the audit trail. What a stranger can cause is gathered and stored every few seconds, so that a flood of requests costs
 * few files. Everything else is stored before the reply is sent.
 */
@Singleton
@Requires(env = ProcessRole.SERVICE)
public final class AuditTrail {
    private static final Logger LOG = LoggerFactory.getLogger(AuditTrail.class);
    private static final String COLLECTION = AuditTrail.class.getName();
    private static final int MOST_GATHERED = 2000;
    private static final int LONGEST_TEXT = 2000;

    private final AuditFiles files;
    private final Clock clock;
    private final List<AuditEntry> gathered = new ArrayList<>();
    private final Object storing = new Object();
    private long leftOut;

    AuditTrail(Store root, Clock clock) {
        this.files = new AuditFiles(root);
        this.clock = clock;
    }

    /** It must be noted early, since an error gives the request another route. */
    static void noteCollection(HttpRequest<?> request) {
        RouteAttributes.getRouteMatch(request)
                .map(route -> route.getVariableValues().get("collection"))
                .ifPresent(name -> request.setAttribute(COLLECTION, name));
    }

    /** The query is left out, since it may hold a secret. */
    public AuditEntry entry(
            String kind,
            HttpRequest<?> request,
            @Nullable Integer status,
            @Nullable String by,
            @Nullable String detail) {
        return entry(kind, Caller.of(request), request, status, by, detail);
    }

    public AuditEntry entry(
            String kind,
            Caller caller,
            HttpRequest<?> request,
            @Nullable Integer status,
            @Nullable String by,
            @Nullable String detail) {
        String collection = request.getAttribute(COLLECTION, String.class)
                .orElseGet(() -> request.getParameters().get("collection"));
        return new AuditEntry(
                clock.instant().truncatedTo(ChronoUnit.MILLIS).toString(),
                kind,
                caller.name(),
                caller.address() == null ? "unknown" : InetAddresses.toAddrString(caller.address()),
                collection != null && Archive.isName(collection) ? collection : null,
                brief(request.getMethodName() + " " + request.getPath()),
                status,
                by == null ? null : brief(by),
                detail == null ? null : brief(detail));
    }

    private static String brief(String text) {
        return Ascii.truncate(text, LONGEST_TEXT, "...");
    }

    /** Throws if it cannot be stored, so that nothing is shown or done off the record. */
    public void store(AuditEntry entry) throws IOException {
        files.store(AuditFiles.newName(clock.instant()), List.of(entry));
    }

    /** Returns the name under which its end is to be stored. */
    String storeBegun(AuditEntry change) throws IOException {
        String name = AuditFiles.newName(clock.instant());
        files.storeBegun(name, change);
        return name;
    }

    /** The change is made, so its reply must go out even if this fails. */
    void storeEnd(@Nullable String begun, AuditEntry change) {
        try {
            files.store(begun != null ? begun : AuditFiles.newName(clock.instant()), List.of(change));
        } catch (IOException e) {
            gather(change);
        }
    }

    /** Past the limit, refusals are only counted. */
    public synchronized void gather(AuditEntry entry) {
        if (gathered.size() < MOST_GATHERED * (entry.kind().equals(AuditEntry.REFUSAL) ? 1 : 10)) {
            gathered.add(entry);
        } else {
            leftOut++;
        }
    }

    @Scheduled(fixedDelay = "2s")
    public void storeGathered() throws IOException {
        synchronized (storing) {
            List<AuditEntry> batch = takeGathered();
            try {
                if (!batch.isEmpty()) {
                    files.store(AuditFiles.newName(clock.instant()), batch);
                }
            } catch (IOException e) {
                batch.forEach(this::gather);
                throw e;
            }
        }
    }

    private synchronized List<AuditEntry> takeGathered() {
        List<AuditEntry> batch = new ArrayList<>(gathered);
        if (leftOut > 0) {
            batch.add(new AuditEntry(
                    clock.instant().truncatedTo(ChronoUnit.MILLIS).toString(),
                    AuditEntry.REFUSAL,
                    "",
                    "",
                    null,
                    "",
                    null,
                    null,
                    leftOut + " more entries came too fast to be stored."));
        }
        gathered.clear();
        leftOut = 0;
        return batch;
    }

    public AuditFiles files() {
        return files;
    }

    @PreDestroy
    void close() {
        try {
            storeGathered();
        } catch (IOException e) {
            LOG.warn("The last entries of the audit trail could not be stored: {}", Failures.describe(e));
        }
    }
}
