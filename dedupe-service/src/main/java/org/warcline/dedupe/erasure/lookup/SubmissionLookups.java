package org.warcline.dedupe.erasure.lookup;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.Scope;
import org.warcline.events.run.Component;
import org.warcline.events.run.StateFolder;
import org.warcline.platform.concurrent.ParallelReads;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.state.StateDatabase;

/** Holds this replica's lookup of each collection. The database is opened on first use, so most commands never do. */
@Singleton
public final class SubmissionLookups implements Component {
    private final Path folder;
    private final ParallelReads reads = ParallelReads.of("erasure-lookup", 16);
    private final Map<String, SubmissionLookup> lookups = new HashMap<>();
    private @Nullable StateDatabase database;
    private boolean closed;

    SubmissionLookups(Settings settings) {
        this.folder = StateFolder.root(settings.work()).resolve("erasure-lookup-" + LookupKeys.VERSION);
    }

    public synchronized SubmissionLookup of(Holdings holdings) throws IOException {
        if (closed) {
            throw new InterruptedIOException("the service is stopping");
        }
        if (database == null || database.isClosed()) {
            lookups.clear();
            database = StateDatabase.open(
                    folder, what -> new UncheckedIOException(new IOException("the lookup for erasures " + what)));
        }
        StateDatabase open = database;
        return lookups.computeIfAbsent(holdings.name(), any -> new SubmissionLookup(holdings, open, reads));
    }

    /** A lookup that proves damaged has deleted itself, and is made again at once. */
    public Collection<String> concernedBy(Holdings holdings, Scope scope) throws IOException {
        try {
            return of(holdings).concernedBy(scope);
        } catch (UncheckedIOException damaged) {
            return of(holdings).concernedBy(scope);
        }
    }

    /** The same for a withdrawal. */
    public Collection<String> around(Holdings holdings, String submission) throws IOException {
        try {
            return of(holdings).around(submission);
        } catch (UncheckedIOException damaged) {
            return of(holdings).around(submission);
        }
    }

    /** Has a collection's lookup made again from the archive. */
    public void forget(Holdings holdings) throws IOException {
        if (Files.exists(folder)) {
            of(holdings).forget();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        reads.close();
        if (database != null) {
            database.close();
        }
    }
}
