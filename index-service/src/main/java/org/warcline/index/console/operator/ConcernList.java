package org.warcline.index.console.operator;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.api.text.HumanFormat;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipts;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.Concerns;
import org.warcline.index.catalog.store.CollectionCatalog;

/**
 * What needs a person in one collection, the latest first.
 *
 * @param isCut whether there may be more
 */
public record ConcernList(String collection, List<Item> items, boolean isCut) {
    private static final int MOST = 100;

    /** The names of stored files, and subjects that name a submission, have the start of its ID. */
    private static final Pattern ID_START = Pattern.compile("(?<=\\()[0-9a-f]{12}(?=\\)$)");

    /** @param submission the ID of the one that it is about, if that is known */
    public record Item(Concern concern, @Nullable String submission) {
        public boolean isOfStoredFile() {
            return List.of(Concern.FIXITY, Concern.VERIFY).contains(concern.kind());
        }

        /** What a receipt shows stays until the receipt changes. */
        public boolean isOfReceipt() {
            return List.of("damaged", "unconverted").contains(concern.kind());
        }

        public String heading() {
            return switch (concern.kind()) {
                case Concern.REFUSED -> "A file was refused";
                case Concern.FIXITY -> "A stored file has failed its fixity check";
                case Concern.VERIFY -> "Verification has found a fault";
                case Concern.SYNC -> "The mirror cannot follow its source";
                case Concern.UNARCHIVED, "stalled" -> "A submission has not been archived";
                case Concern.UNDERIVED -> "Nothing could be derived from a submission";
                case Concern.UNINDEXED, "incomplete" -> "An index is incomplete";
                case Concern.UNTAKEN -> "A source cannot be taken in";
                case Concern.ERASURE, Concern.ERASING, "unerased" -> "A removal is not complete";
                case Concern.VERSIONS -> "The bucket keeps deleted files";
                case "damaged" -> "A file was accepted, but damaged";
                case "unconverted" -> "A conversion has failed";
                default -> "The archive has a fault";
            };
        }
    }

    static ConcernList of(Holdings holdings, CollectionCatalog catalog, Instant now) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Concern concern : Iterables.concat(new Concerns(holdings).apartFromReceipts(MOST), catalog.unreadable())) {
            items.add(new Item(concern, submissionOf(concern, catalog)));
        }
        catalog.withConcerns()
                .limit(MOST)
                .forEach(entry -> entry.concerns().forEach(concern -> items.add(new Item(concern, entry.id()))));
        catalog.inCustody()
                .limit(MOST)
                .forEach(entry -> Concerns.stalled(entry.name(), entry.at(), now)
                        .ifPresent(concern -> items.add(new Item(concern, entry.id()))));
        items.sort(Comparator.comparing((Item item) -> item.concern.at()).reversed());
        return new ConcernList(holdings.name(), items, items.size() >= MOST);
    }

    private static @Nullable String submissionOf(Concern concern, CollectionCatalog catalog) {
        return Receipts.idStartIn(concern.subject())
                .or(() -> ID_START.matcher(concern.subject())
                        .results()
                        .map(MatchResult::group)
                        .findFirst())
                .flatMap(start -> catalog.idsStartingWith(start).findFirst())
                .orElse(null);
    }

    public List<Item> of(String submission) {
        return items.stream().filter(item -> submission.equals(item.submission)).toList();
    }

    public long damagedFiles() {
        return items.stream()
                .filter(Item::isOfStoredFile)
                .map(item -> item.concern.subject())
                .distinct()
                .count();
    }

    /** Such as "2 things need a person". */
    public String summary() {
        return (isCut ? "At least " : "") + HumanFormat.count(items.size(), "thing")
                + (items.size() == 1 ? " needs" : " need") + " a person";
    }
}
