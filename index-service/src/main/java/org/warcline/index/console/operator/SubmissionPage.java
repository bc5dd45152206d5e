package org.warcline.index.console.operator;

import com.google.common.collect.Streams;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.provenance.RecordedEvent;
import org.warcline.archive.receipt.Derived;
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.url.UrlKey;

/**
 * What the page of a submission shows.
 *
 * @param findings those of its arrival, and its revisits and segments that lead nowhere
 * @param unlistedFindings how many more there are
 * @param adoptedFrom where its records are read from, if that is outside the archive
 * @param isChanging whether the pipeline is still at work on it
 */
public record SubmissionPage(
        String collection,
        Receipt receipt,
        List<ConcernList.Item> concerns,
        List<Finding> findings,
        long unlistedFindings,
        List<FailedConversion> failures,
        List<Annotation> annotations,
        List<Attachment> attachments,
        @Nullable String adoptedFrom,
        List<RecordedEvent> events,
        boolean isChanging) {

    /** @param path of the capture's page, or null if the caller cannot open it */
    public record FailedConversion(
            Derived.Failed failure, @Nullable String path) {
        static FailedConversion of(CdxIndex index, String submission, Derived.Failed failure, boolean readsCaptures) {
            String url = failure.url();
            if (url == null || !readsCaptures) {
                return new FailedConversion(failure, null);
            }
            // An erasure moves the records of a file, and then only the URL is left to go by.
            return new FailedConversion(
                    failure,
                    Streams.stream(index.exact(UrlKey.of(url), ""))
                            .filter(record ->
                                    record.submission().equals(submission) && record.offset() == failure.offset())
                            .findFirst()
                            .map(TemplateFormat::capture)
                            .orElse(TemplateFormat.timelineOf(index.holdings().name(), url)));
        }
    }
}
