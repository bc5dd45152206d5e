package org.warcline.index.cdx.query;

import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Rules;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.IndexReplica;
import org.warcline.platform.http.Parameters;
import org.warcline.platform.http.Shortcut;

/** The questions that replay tools and crawlers ask all day: the few captures of one URL. */
@Singleton
final class Lookups implements Shortcut {
    private static final String PREFIX = "/cdx/";

    /** An answer that needs more records would keep the network thread from its other connections. */
    private static final int FEW = 128;

    private final Archive archive;
    private final IndexReplica replica;

    Lookups(Archive archive, IndexReplica replica) {
        this.archive = archive;
        this.replica = replica;
    }

    @Override
    public String prefix() {
        return PREFIX;
    }

    @Override
    public boolean isPublic(@Nullable String collection) {
        Rules rules = collection == null ? null : archive.collection(collection).recentRules();
        return rules != null && rules.settings().open();
    }

    @Override
    public @Nullable Answer answer(String path, Parameters parameters) throws IOException {
        if (replica.hasPeers()) {
            return null;
        }
        CdxQuery query = CdxQuery.parse(parameters);
        if (!query.isLookup()) {
            return null;
        }
        Holdings holdings = archive.collection(path.substring(PREFIX.length()));
        Rules rules = holdings.recentRules();
        if (rules == null || !rules.exists()) {
            return null;
        }
        ByteArrayOutputStream lines = new ByteArrayOutputStream(1024);
        query.writeTo(new CdxIndex(holdings, replica).forLookup(FEW), lines::write);
        return new Answer(query.output().mediaType(), lines.toByteArray());
    }
}
