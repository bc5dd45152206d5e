package org.warcline.convert.derive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.table.Row;
import org.warcline.convert.describe.Description;
import org.warcline.convert.format.Source;
import org.warcline.convert.rule.Policy;
import org.warcline.convert.rule.Rule;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.facts.Content;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** Makes the derived records of one stored record. A payload that defeats a parser costs one recorded failure. */
public record Derivation(Policy policy, String submission) {
    static final String ORDINAL = "Warcline-Ordinal";
    static final String RULE = "Warcline-Rule";
    static final String FAILURES = "Warcline-Failures";

    /** Revisits share the results of their originals, and an empty payload has nothing to describe. */
    public static boolean concerns(Row row) {
        return row.revisit() == null
                && row.facts().content() != null
                && row.facts().content().size() > 0;
    }

    /** The conversions, then the metadata record. */
    public List<WarcRecord> of(Row row, WarcRecord stored) throws IOException {
        Source source = new Source(stored);
        List<WarcRecord> derived = new ArrayList<>();
        List<String> conversions = new ArrayList<>();
        List<Description.Failure> failures = new ArrayList<>();
        for (Rule rule : policy.rules()) {
            byte[] result = rule.matches(source) && source.isWhole()
                    ? attempt(rule.name(), failures, () -> rule.convert(source))
                    : null;
            if (result != null) {
                derived.add(begin("conversion", row, rule.name())
                        .with(RULE, rule.name())
                        .block(rule.targetType(), Bytes.of(result)));
                conversions.add(requireNonNull(bare(id(row, rule.name()))));
            }
        }
        int failedConversions = failures.size();
        Document page = source.isHtml() ? attempt("describe", failures, source::page) : null;
        List<String> outlinks = page == null ? null : attempt("describe", failures, () -> Description.outlinks(page));
        Content content = requireNonNull(row.facts().content());
        Description description = new Description(
                bare(row.facts().id()),
                source.mediaType(),
                content.size(),
                List.of(
                        "sha256:" + content.sha256(),
                        Payload.of(stored).digest(Digest.SHA_1).toString()),
                page == null ? null : page.title(),
                requireNonNullElse(outlinks, List.of()),
                conversions,
                failures);
        derived.add(begin("metadata", row, "describe")
                .with(FAILURES, failedConversions == 0 ? null : Integer.toString(failedConversions))
                .block(Description.MEDIA_TYPE, Bytes.of(Json.compact(description))));
        return derived;
    }

    private static <T> @Nullable T attempt(String step, List<Description.Failure> failures, Callable<T> work)
            throws IOException {
        try {
            return work.call();
        } catch (Exception | StackOverflowError | OutOfMemoryError e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("the service is stopping");
            }
            failures.add(new Description.Failure(
                    step, e instanceof EOFException ? "it is cut short" : Failures.describe(e)));
            return null;
        }
    }

    private NewRecord begin(String type, Row row, String step) {
        return new NewRecord(type, id(row, step), WarcDate.now())
                .target(row.facts().url())
                .with("WARC-Refers-To", row.facts().id())
                .with(ORDINAL, Long.toString(row.ordinal()));
    }

    private String id(Row row, String step) {
        return NewRecord.id(submission, row.ordinal(), step);
    }

    private static @Nullable String bare(@Nullable String id) {
        return id == null ? null : id.replaceAll("^<|>$", "");
    }
}
