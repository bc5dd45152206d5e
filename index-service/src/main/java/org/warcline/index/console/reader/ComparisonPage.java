package org.warcline.index.console.reader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.archive.copy.RecordReader;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.DerivedRecordReader;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.MementoRequestResolver;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.console.page.TemplateFormat;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.UrlKey;

/**
 * The texts of two captures of one URL, compared.
 *
 * @param choices the captures that the form offers, the latest first
 * @param comparison null if it cannot be made, and then a note says why
 */
public record ComparisonPage(
        List<Memento> choices,
        Memento first,
        Memento second,
        @Nullable TextComparison comparison,
        List<String> notes) {
    private static final int MOST_CHOICES = 200;
    private static final int MOST_BYTES = 1_000_000;
    private static final Pattern STAMP = Pattern.compile("(\\d{14})(?:~([1-9]\\d{0,5}))?");

    /** Without stamps, the two latest captures are compared. */
    static ComparisonPage of(CdxIndex index, String url, @Nullable String firstStamp, @Nullable String secondStamp)
            throws IOException {
        MementoFinder finder = new MementoFinder(index);
        List<Memento> choices = new ArrayList<>();
        for (Iterator<StoredRecord> latest =
                        Iterators.limit(index.scan(KeyRange.exact(UrlKey.of(url)), true), MOST_CHOICES);
                latest.hasNext(); ) {
            StoredRecord record = latest.next();
            if (!ArchivedRedirects.isRedirect(requireNonNull(record.capture()).status())
                    && Companion.sharesKeyOfPage(record.url()) == Companion.sharesKeyOfPage(url)) {
                finder.of(record).ifPresent(choices::add);
            }
        }
        if (choices.isEmpty()) {
            throw new MementoRequestResolver(index).notFound(url);
        }
        Memento first = firstStamp == null
                ? choices.get(Math.min(1, choices.size() - 1))
                : find(finder, url, "first", firstStamp);
        Memento second = secondStamp == null ? choices.get(0) : find(finder, url, "second", secondStamp);
        Stream.of(second, first).filter(chosen -> !choices.contains(chosen)).forEach(choices::add);

        List<String> notes = new ArrayList<>();
        if (choices.size() == 1) {
            return new ComparisonPage(
                    choices, first, second, null, List.of("The collection has only one capture of this URL."));
        }
        List<String> before = lines(index, first, notes);
        List<String> after = lines(index, second, notes);
        return new ComparisonPage(
                choices,
                first,
                second,
                before == null || after == null ? null : TextComparison.of(before, after),
                notes);
    }

    private static Memento find(MementoFinder finder, String url, String parameter, String stamp) throws IOException {
        Matcher parts = STAMP.matcher(stamp);
        if (!parts.matches()) {
            throw new InvalidParameterException(parameter, "must be a timestamp of 14 digits");
        }
        return finder.at(url, parts.group(1), parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2)))
                .orElseThrow(() -> new HttpStatusException(
                        HttpStatus.NOT_FOUND,
                        "The collection has no capture of " + url + " at " + TemplateFormat.time(stamp) + " UTC."));
    }

    /** Null if no text has been derived from it. */
    private static @Nullable List<String> lines(CdxIndex index, Memento memento, List<String> notes)
            throws IOException {
        String subject = "the capture of " + TemplateFormat.time(memento.timestamp());
        List<DerivedRecord> texts;
        try (CaptureBody body = CaptureBody.openAsReplayed(index, memento.record())) {
            texts = body.derived(index).stream()
                    .filter(record ->
                            record.isConversion() && record.contentType().startsWith("text/plain"))
                    .toList();
            if (body.fragment() != null) {
                notes.add("The crawler got only a part of " + subject + ".");
            }
        } catch (CaptureBody.IncompleteException e) {
            notes.add(String.valueOf(e.getMessage()));
            return null;
        }
        if (texts.isEmpty()) {
            notes.add("No text has been extracted from " + subject
                    + ". Either it has none, or its file has not been derived from.");
            return null;
        }
        try (RecordReader reader = new RecordReader(RequestClient.scratch(index.holdings()))) {
            Bytes text = new DerivedRecordReader(index.holdings()).block(texts.get(texts.size() - 1), reader);
            List<String> lines = new String(
                            text.slice(0, Math.min(text.size(), MOST_BYTES)).toArray(), UTF_8)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            if (text.size() > MOST_BYTES || lines.size() > TextComparison.MOST_LINES) {
                notes.add("Of " + subject + ", only the first 5,000 lines or 1 MB are compared.");
            }
            return lines.subList(0, Math.min(lines.size(), TextComparison.MOST_LINES));
        }
    }
}
