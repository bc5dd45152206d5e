package org.warcline.index.console.reader;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.copy.Located;
import org.warcline.archive.provenance.RecordedEvent;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.HiddenOriginalFilter;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.ReplayOutcome;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.query.CdxLine;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.warc.facts.Capture;

/**
 * All that the archive knows of one capture.
 *
 * @param obstacles why it does not replay; none if it does
 * @param caveats why it may not replay as a person expects
 * @param original the full record that has its payload, if that is another
 * @param offersFile false if a block may keep its WARC file from the caller
 * @param isNearest whether its URL and time name it, as an annotation needs. A whole capture is taken before a fragment
 */
public record CapturePage(
        Accepted submission,
        CdxLine line,
        @Nullable Memento memento,
        List<String> obstacles,
        List<String> caveats,
        @Nullable CdxLine original,
        @Nullable CrawlDetails crawl,
        List<DerivedRecord> derived,
        JsonNode description,
        List<Annotation> annotations,
        List<RecordedEvent> events,
        boolean offersFile,
        boolean isNearest) {

    static CapturePage of(CdxIndex index, Catalog catalog, Receipt receipt, long ordinal, Caller caller)
            throws IOException {
        Holdings holdings = index.holdings();
        Accepted submission = receipt.accepted();
        StoredRecord record = index.capture(receipt, ordinal);
        Located located = Located.find(holdings, submission.id(), ordinal);
        Capture capture = requireNonNull(record.capture());
        List<Memento> sameSecond = new MementoFinder(index).inSecond(capture.key(), capture.timestamp());
        Memento memento = sameSecond.stream()
                .filter(one -> one.record().isSameAs(record))
                .findAny()
                .orElse(null);

        List<String> obstacles = new ArrayList<>(
                memento == null ? List.of("It is not in the index. If the index has no lag, run rebuild.") : List.of());
        if (memento != null) {
            obstacleOf(index, memento).ifPresent(obstacles::add);
        }
        CrawlDetails crawl = null;
        CaptureBody.PayloadOwner payloadOwner = null;
        try {
            crawl = CrawlDetails.of(
                    holdings,
                    located,
                    HiddenOriginalFilter.namesHiddenCapture(index, record),
                    request -> index.visibility().hides(submission.id(), request));
            try (CaptureBody body = CaptureBody.open(index, record)) {
                payloadOwner = body.payloadOwner();
            }
        } catch (CaptureBody.IncompleteException e) {
            obstacles.add(Failures.describe(e));
        } catch (IOException e) {
            obstacles.add(Caller.current().faultShown(Failures.describe(e)));
        }

        List<RecordedEvent> events = ProvenanceEvents.ofSubmission(holdings, receipt, caller);
        List<DerivedRecord> derived = payloadOwner == null
                ? List.of()
                : index.derived().of(payloadOwner.submission(), payloadOwner.ordinal());
        JsonNode description = new DerivedRecordReader(holdings).description(derived);
        CdxLine original = null;
        if (payloadOwner != null) {
            Located full = Located.find(holdings, payloadOwner.submission(), payloadOwner.ordinal());
            boolean isHidden = index.visibility()
                    .hides(payloadOwner.submission(), full.row().facts());
            original = full.equals(located) || isHidden
                    ? null
                    : CdxLine.of(
                            index,
                            index.asIndexed(
                                    ReceiptLookup.require(holdings, payloadOwner.submission())
                                            .accepted(),
                                    full.copy(),
                                    full.row()));
            events.addAll(ProvenanceEvents.ofConversions(
                    holdings,
                    ReceiptLookup.require(holdings, payloadOwner.submission()).accepted(),
                    derived,
                    description.path("@id").asText()));
        }
        return new CapturePage(
                submission,
                CdxLine.of(index, record),
                memento,
                obstacles.stream().distinct().toList(),
                ReplayCaveats.of(located.row(), record, sameSecond.size(), submission.findings(), obstacles.isEmpty()),
                original,
                crawl,
                derived,
                description,
                catalog.of(holdings).annotations(submission.id(), ordinal),
                events,
                caller.may(Rights.COPY, holdings)
                        || index.visibility().takedowns().hideNothing(),
                memento != null
                        && new MementoFinder(index)
                                .nearest(memento.url(), record.instant())
                                .filter(memento::equals)
                                .isPresent());
    }

    /** A capture that cannot be read is reported when its body is opened. */
    private static Optional<String> obstacleOf(CdxIndex index, Memento memento) throws IOException {
        try {
            return Optional.ofNullable(ReplayOutcome.of(index, memento).obstacle());
        } catch (UncheckedIOException e) {
            return Optional.of(Caller.current().faultShown(Failures.describe(e)));
        }
    }
}
