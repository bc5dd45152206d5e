package org.warcline.index.publish.oai;

import com.google.common.collect.Iterables;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.status.LogConcerns;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.publish.oai.items.AudienceNames;
import org.warcline.index.publish.oai.items.Item;
import org.warcline.index.publish.oai.items.ItemService;
import org.warcline.index.publish.oai.items.ItemStore;
import org.warcline.index.publish.oai.record.CatalogRecord;
import org.warcline.index.publish.oai.record.CatalogRecordBuilder;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.RequestClient;

/** Finds the sets and the records that the present caller may harvest. */
@Singleton
record OaiRepository(CollectionLookup collections, ItemService items, ShardProvider shards, Settings settings) {
    static final int PAGE = 100;

    /** @param record null if it is deleted, or if only the header was asked for */
    record Entry(
            String collection,
            Item item,
            boolean isDeleted,
            @Nullable CatalogRecord record) {}

    /** @param next null at the end of the list */
    record Page(List<Entry> entries, @Nullable ListPosition next) {}

    /** By name. A deleted collection is among them, because its records are still reported as deleted. */
    List<Holdings> sets() throws IOException {
        List<Holdings> readable = new ArrayList<>();
        for (Holdings stored : collections.archive().collections()) {
            Holdings holdings = collections.named(stored.name());
            if ((Caller.current().may(Rights.READ, holdings)
                            || (LogConcerns.closure(holdings).isEmpty()
                                    && Caller.current().reads(holdings)))
                    && holdings.exists()) {
                readable.add(holdings);
            }
        }
        readable.sort(Comparator.comparing(Holdings::name));
        return readable;
    }

    Entry find(String identifier, String base, boolean withRecord) throws IOException {
        for (Holdings holdings : identifier.startsWith(CatalogRecord.URN) ? sets() : List.<Holdings>of()) {
            CatalogRecordBuilder records = recordsOf(holdings, base);
            Item item = records.store()
                    .item(identifier.substring(CatalogRecord.URN.length()))
                    .orElse(null);
            Entry entry = item == null ? null : entryOf(item, records, withRecord);
            if (entry != null) {
                return entry;
            }
        }
        throw new OaiException(OaiException.Code.ID_DOES_NOT_EXIST, "No record has that identifier.");
    }

    Page list(ListPosition position, String base, boolean withRecords) throws IOException {
        List<Entry> entries = new ArrayList<>();
        Runnable requireClientPresent = RequestClient.presenceCheck();
        for (Holdings holdings : Iterables.filter(sets(), set -> position.reaches(set.name()))) {
            CatalogRecordBuilder records = recordsOf(holdings, base);
            for (Iterator<Item> left =
                            position.itemsIn(holdings.name(), records.store()).iterator();
                    left.hasNext(); ) {
                requireClientPresent.run();
                Entry entry = entryOf(left.next(), records, withRecords && entries.size() < PAGE);
                // A page cannot be empty, so there is a token only if an entry follows.
                if (entry != null && entries.size() == PAGE) {
                    Entry last = entries.get(PAGE - 1);
                    return new Page(entries, position.behind(last.collection, last.item));
                }
                if (entry != null) {
                    entries.add(entry);
                }
            }
        }
        if (entries.isEmpty()) {
            throw new OaiException(OaiException.Code.NO_RECORDS_MATCH, "No record meets those conditions.");
        }
        return new Page(entries, null);
    }

    private CatalogRecordBuilder recordsOf(Holdings holdings, String base) throws IOException {
        ItemStore store = items.of(holdings);
        return new CatalogRecordBuilder(
                new CdxIndex(holdings, shards),
                store,
                base,
                settings.signposting().identifier());
    }

    /** Null for an item that the caller has never been able to see. */
    private static @Nullable Entry entryOf(Item item, CatalogRecordBuilder records, boolean withRecord)
            throws IOException {
        Holdings holdings = records.index().holdings();
        CatalogRecord record = withRecord ? records.of(item).orElse(null) : null;
        if (withRecord ? record != null : records.shows(item)) {
            return new Entry(holdings.name(), item, false, record);
        }
        Caller caller = Caller.current();
        return AudienceNames.couldSee(item, caller.may(Rights.READ, holdings), caller.points())
                ? new Entry(holdings.name(), item, true, null)
                : null;
    }
}
