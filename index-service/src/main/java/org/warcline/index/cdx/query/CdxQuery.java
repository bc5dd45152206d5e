package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;
import org.warcline.api.parameter.ParameterParser;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.record.Octets;

/**
 * A query for index lines, in OutbackCDX's dialect.
 *
 * @param limit below zero, it asks for the last lines
 */
record CdxQuery(
        CdxSelection selection,
        TimestampRange period,
        CdxFilter filter,
        boolean omitsSelfRedirects,
        @Nullable CdxCollapse collapse,
        long limit,
        boolean showsResumeKey,
        List<CdxField.Column> columns,
        CdxFormat output) {
    private static final int MOST_LAST_LINES = 10_000;
    private static final int LARGEST_TIE = 10_000;

    static CdxQuery parse(CdxParameters parameters) {
        TimestampRange period = TimestampRange.parse(parameters.from(), parameters.to());
        CdxSelection selection = CdxSelection.parse(parameters, period);
        boolean inOrder = selection instanceof CdxSelection.InOrder;
        long limit = ParameterParser.requireWithin(
                "limit",
                requireNonNullElse(parameters.limit(), Long.MAX_VALUE),
                inOrder ? -MOST_LAST_LINES : 0,
                Long.MAX_VALUE);
        if ((parameters.showResumeKey() || parameters.resumeKey() != null) && (!inOrder || limit <= 0)) {
            throw new InvalidParameterException(
                    parameters.showResumeKey() ? "showResumeKey" : "resumeKey",
                    "cannot be used with closest, with digest, or with a limit below 1");
        }
        return new CdxQuery(
                selection,
                period,
                CdxFilter.parse(parameters.filter()),
                parameters.omitSelfRedirects(),
                CdxCollapse.of(parameters),
                limit,
                parameters.showResumeKey(),
                columns(parameters.fl()),
                parameters.output());
    }

    private static List<CdxField.Column> columns(@Nullable String names) {
        return names == null
                ? CdxField.Column.DEFAULT
                : Splitter.on(',')
                        .trimResults()
                        .splitToStream(names)
                        .map(name -> new CdxField.Column(name, CdxField.named(name, "fl")))
                        .toList();
    }

    /** Returns how many lines it wrote. */
    long writeTo(CdxIndex index, Sink out) throws IOException {
        Iterator<CdxLine> lines = lines(index);
        // Lines that share key and second are put in order too, so that the whole is sorted by its bytes.
        boolean sortsTies = selection instanceof CdxSelection.InOrder inOrder && !inOrder.reverse();

        List<String> tied = new ArrayList<>();
        long taken = 0;
        for (Capture before = null; (limit < 0 || taken < limit) && lines.hasNext(); taken++) {
            CdxLine line = lines.next();
            if (before != null
                    && !(sortsTies
                            && before.timestamp().equals(line.capture().timestamp())
                            && before.key().equals(line.capture().key())
                            && tied.size() < LARGEST_TIE)) {
                flush(tied, taken, out);
            }
            tied.add(output.line(line, columns));
            before = line.capture();
        }
        flush(tied, taken, out);
        out.write(output.end(showsResumeKey && lines.hasNext() ? ResumeKey.of(lines.next()) : null)
                .getBytes(UTF_8));
        return taken;
    }

    private void flush(List<String> tied, long taken, Sink out) throws IOException {
        boolean areFirst = taken == tied.size();
        if (areFirst) {
            out.write(output.start(columns).getBytes(UTF_8));
        }
        tied.sort(Comparator.comparing(Octets::encode));
        for (int i = 0; i < tied.size(); i++) {
            out.write(output.withSeparator(tied.get(i), areFirst && i == 0).getBytes(UTF_8));
        }
        tied.clear();
    }

    private Iterator<CdxLine> lines(CdxIndex index) {
        Iterator<CdxLine> all =
                Iterators.transform(selection.records(index, limit < 0), record -> CdxLine.of(index, record));
        Iterator<CdxLine> kept = Iterators.filter(
                all,
                line -> period.contains(line.capture().timestamp())
                        && filter.test().test(line)
                        && !(omitsSelfRedirects && new ArchivedRedirects(index).leadsToItself(line.record())));
        Iterator<CdxLine> lines = collapse == null ? kept : collapse.apply(kept, limit < 0);
        return limit < 0
                ? ImmutableList.copyOf(Iterators.limit(lines, (int) -limit))
                        .reverse()
                        .iterator()
                : lines;
    }
}
