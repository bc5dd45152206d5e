package org.warcline.archive.status;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Rules;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.store.Removals;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.MissedRecords;
import org.warcline.warc.finding.Severity;
import org.warcline.warc.record.WarcDate;

/**
 * What has gone wrong in a collection with nobody watching. Each concern stays until its subject succeeds, or it is
 * dismissed.
 */
public record Concerns(Holdings holdings) {
    private static final String FOLDER = ArchiveLayout.CONCERNS;
    private static final Duration STALLED = Duration.ofHours(1);

    private static String path(String kind, String subject) {
        return FOLDER + "/" + kind + "-" + Store.nameFor(subject) + ".json";
    }

    public void raise(String kind, String subject, String cause) throws IOException {
        settle(kind, subject);
        holdings.store().put(path(kind, subject), Json.document(new Concern(kind, subject, cause, WarcDate.now())));
    }

    /** For a fault that is met again and again. Its note keeps its date, and is not gone for a moment each time. */
    public void raiseUnlessKnown(String kind, String subject, String cause) throws IOException {
        if (find(kind, subject).filter(known -> known.cause().equals(cause)).isEmpty()) {
            raise(kind, subject, cause);
        }
    }

    public void settle(String kind, String subject) throws IOException {
        holdings.store().delete(path(kind, subject));
    }

    /** Empty also if its file is damaged, so that it is raised anew. */
    public Optional<Concern> find(String kind, String subject) throws IOException {
        return Json.readUnlessDamaged(holdings.store(), path(kind, subject), Concern.class);
    }

    public long count(String kind) throws IOException {
        return holdings.store().list(FOLDER).stream()
                .filter(name -> name.startsWith(kind + "-"))
                .count();
    }

    /** Forgets those that were raised. What the receipts say stays. */
    public void dismiss() throws IOException {
        new IndexGaps(holdings).closeAll("");
        new Removals(holdings.store()).dismiss();
        for (String path : holdings.store().walk(FOLDER)) {
            holdings.store().delete(path);
        }
    }

    /** Only those that were raised, for which neither the log nor the receipts are read. */
    public List<Concern> raised() throws IOException {
        return raised(Integer.MAX_VALUE);
    }

    private List<Concern> raised(int most) throws IOException {
        List<Concern> all = new ArrayList<>();
        for (String path : Iterables.limit(holdings.store().walk(FOLDER), most)) {
            Json.readOrStandIn(holdings.store(), path, Concern.class, () -> ofDamagedNote(path))
                    .ifPresent(all::add);
        }
        return all;
    }

    private static Concern ofDamagedNote(String path) {
        return new Concern(
                "unreadable",
                path,
                "This note of a fault is damaged itself. Run verify, and then status --dismiss.",
                WarcDate.now());
    }

    /** Those that were raised and those that the log and the receipts show, the oldest first. */
    public List<Concern> all() throws IOException {
        List<Concern> all = apartFromReceipts();
        ReceiptListing listing = ReceiptListing.of(holdings);
        boolean isMirror = Rules.isMirror(holdings.store());
        all.addAll(listing.problems());
        for (Receipt receipt : listing.receipts()) {
            all.addAll(shownBy(receipt, isMirror));
            if (receipt.inCustody()) {
                stalled(receipt.accepted().name(), receipt.accepted().at(), Instant.now())
                        .ifPresent(all::add);
            }
        }
        all.sort(Comparator.comparing(Concern::at));
        return all;
    }

    /** Those for which no receipt has to be read. */
    public List<Concern> apartFromReceipts() throws IOException {
        return apartFromReceipts(Integer.MAX_VALUE);
    }

    /** The same with only so many of those that were raised, since each takes a request. */
    public List<Concern> apartFromReceipts(int mostRaised) throws IOException {
        List<Concern> all = raised(mostRaised);
        for (Removals.KeptVersions kept : new Removals(holdings.store()).keptVersions()) {
            all.add(of(kept));
        }
        all.addAll(new IndexGaps(holdings).all());
        Optional<Concern> closure = LogConcerns.closure(holdings);
        if (closure.isPresent()) {
            all.add(closure.get());
        } else {
            all.addAll(new MissedRecords(holdings).concerns());
            LogConcerns.datedAhead(holdings, Instant.now()).ifPresent(all::add);
        }
        return all;
    }

    private static Concern of(Removals.KeptVersions kept) {
        return new Concern(
                Concern.VERSIONS,
                kept.folder() + "/",
                "The bucket keeps old versions of the files that Warcline has deleted here. The first was %s. Delete those versions, and allow s3:ListBucketVersions and s3:DeleteObjectVersion. Under Object Lock, they can be deleted only when their retention has ended."
                        .formatted(Failures.withoutFullStop(kept.cause())),
                kept.at());
    }

    /** For a submission that is still in incoming/. */
    public static Optional<Concern> stalled(String name, String acceptedAt, Instant now) {
        return Instant.parse(acceptedAt).plus(STALLED).isBefore(now)
                ? Optional.of(new Concern(
                        "stalled",
                        name,
                        "It has been in incoming/ for over an hour. See the log of dedupe-service.",
                        acceptedAt))
                : Optional.empty();
    }

    /** Those that stay for as long as a receipt does not change. */
    public List<Concern> shownBy(Receipt receipt, boolean isMirror) {
        Accepted submission = receipt.accepted();
        List<Concern> found = new ArrayList<>();
        submission.findings().listed().stream()
                .filter(finding -> finding.severity() == Severity.DAMAGE && receipt.supersededBy() == null)
                .findFirst()
                .ifPresent(first -> found.add(new Concern(
                        "damaged",
                        submission.name(),
                        first.at() + ": " + first.cause() + ". " + first.remedy(),
                        submission.at())));

        Derived derived = receipt.derived();
        if (derived != null && !derived.failed().isEmpty()) {
            Derived.Failed first = derived.failed().get(0);
            found.add(new Concern(
                    "unconverted",
                    submission.name(),
                    "%s failed, the first at offset %s: %s."
                            .formatted(derived.failures(), first.offset(), first.cause()),
                    derived.at()));
        }
        if (!receipt.inCustody() && receipt.released() == null && !isMirror) {
            found.add(new Concern(
                    Concern.UNARCHIVED,
                    Concern.subjectOf(submission),
                    "%s is missing, so it cannot be archived. Submit the file again; %s may still have its bytes."
                            .formatted(
                                    holdings.store()
                                            .describe(submission.inCustody().table()),
                                    submission.inCustody().submitted()),
                    submission.at()));
        }
        return found;
    }
}
