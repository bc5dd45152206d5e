package org.warcline.warc.framing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.finding.Fault;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Severity;
import org.warcline.warc.finding.Span;
import org.warcline.warc.record.Header;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** Cuts uncompressed bytes into records, and finds its way back to them after damage. */
final class Splitter {
    private final String seed;
    private final FramingListener listener;
    private @Nullable Dialect dialect;
    private @Nullable String format;
    private boolean migrated;
    private boolean reversible = true;
    private boolean needsWarcinfo;
    private long records;
    private boolean seenRecord;
    private String lastDate = Instant.EPOCH.toString();

    /** The IDs of migrated records come from the seed. */
    Splitter(String seed, FramingListener listener) {
        this.seed = seed;
        this.listener = listener;
    }

    /** Each file of a package may have another dialect. */
    void beginFile() {
        dialect = null;
    }

    boolean startsRecord(Bytes start) throws IOException {
        return Dialect.follows(dialect, start, 0);
    }

    /**
     * Takes the usual run, which is exactly one record, and returns false for any other without a trace.
     *
     * @param memberChecksum null unless the run is a gzip member of the submitted file
     */
    boolean takeIfSole(Run run, @Nullable String memberChecksum) throws IOException {
        Dialect known = dialectAt(run.bytes(), 0);
        Dialect.Opening opening = known == null ? null : known.open(run.bytes(), 0);
        if (known == null || opening == null) {
            return false;
        }
        long end = run.bytes().size() - known.trailer().length();
        if (!opening.blockEnds().contains(end) || !run.bytes().holds(end, known.trailer())) {
            return false;
        }
        take(run, 0, known, opening, new Cut(Cut.Fit.EXACT, end, run.bytes().size()), memberChecksum);
        return true;
    }

    void split(Run run) throws IOException {
        Bytes bytes = run.bytes();
        for (long at = 0; at < bytes.size(); ) {
            Dialect known = dialectAt(bytes, at);
            Dialect.Opening opening = known == null ? null : known.open(bytes, at);
            if (known == null || opening == null) {
                at = skip(run, at);
                continue;
            }
            Cut cut = Cut.of(run, known, opening);
            // Past damage to the compression, only a record that leads to another is taken for what it seems.
            boolean credible = cut.blockEnd() <= run.checked()
                    && (cut.fit() != Cut.Fit.MENDED || cut.next() < bytes.size() || run.checked() == bytes.size());
            if (cut.fit() == Cut.Fit.BROKEN) {
                lose(
                        run,
                        at,
                        cut.next(),
                        Fault.CUT_RECORD,
                        "the record stops after %d of the %d bytes of its block"
                                .formatted(
                                        cut.next() - opening.blockStart(),
                                        Collections.min(opening.blockEnds()) - opening.blockStart()));
            } else if (credible || (cut.fit() == Cut.Fit.EXACT && cut.next() < bytes.size())) {
                take(run, at, known, opening, cut, null);
            } else {
                lose(run, at, cut.next(), Fault.CUT_RECORD, "the record runs into damaged data");
            }
            at = cut.next();
        }
    }

    /** It changes where files of two formats were joined. */
    private @Nullable Dialect dialectAt(Bytes bytes, long at) throws IOException {
        Dialect found = dialect != null && dialect.startsAt(bytes, at)
                ? null
                : Dialect.of(bytes, at).orElse(null);
        if (found != null) {
            dialect = found;
            needsWarcinfo = found instanceof ArcDialect;
            seenRecord = true;
        }
        return dialect;
    }

    private long skip(Run run, long at) throws IOException {
        Bytes bytes = run.bytes();
        long blank = Cut.skipLineEnds(bytes, at == 0 && bytes.holds(0, "\u00ef\u00bb\u00bf") ? 3 : at);
        if (blank > at) {
            lose(run, at, blank, Fault.PADDING, "empty lines stand where a record should begin");
            return blank;
        }
        long next = at + 1;
        while (next < bytes.size()
                && !(dialect == null ? Dialect.of(bytes, next).isPresent() : dialect.surelyStartsAt(bytes, next))) {
            next++;
        }
        if (dialect == null || !dialect.surelyStartsAt(bytes, at)) {
            lose(run, at, next, Fault.JUNK, (next - at) + " bytes belong to no record");
        } else if (next - at > Header.LIMIT && Header.end(bytes, at) < 0) {
            lose(run, at, next, Fault.HEADER_TOO_LARGE, "the record's header is longer than the limit of 8 MiB");
        } else {
            lose(run, at, next, Fault.CUT_RECORD, "the record stops inside its header");
        }
        return next;
    }

    private void lose(Run run, long from, long to, Fault fault, String cause) throws IOException {
        reversible = false;
        // What lies past damage to the compression is reported with that damage.
        if (from < run.checked()) {
            listener.finding(fault.at(run.span(from, to), cause));
        }
    }

    private void take(
            Run run, long at, Dialect known, Dialect.Opening opening, Cut cut, @Nullable String memberChecksum)
            throws IOException {
        Bytes bytes = run.bytes();
        Span span = run.span(at, cut.next());
        Bytes block = bytes.slice(opening.blockStart(), cut.blockEnd());
        WarcRecord record = opening.record(block, migration(span));
        if (format == null) {
            format = opening.format();
        }
        if (needsWarcinfo) {
            needsWarcinfo = false;
            emit(new Framed(warcinfo(opening.format()), run.span(at, at), false, null, false));
        }
        migrated |= known.migrates();
        String trailer = null;
        boolean mended = cut.fit() == Cut.Fit.MENDED && !opening.lengthIsLoose();
        if (mended) {
            reversible = false;
            String stated = opening.blockEnds().isEmpty()
                    ? "no usable length"
                    : Collections.max(opening.blockEnds()) - opening.blockStart() + " bytes";
            listener.finding(Fault.WRONG_LENGTH.at(
                    span, "the header states %s, but the block has %d".formatted(stated, block.size())));
        } else if (!known.migrates() && !cut.hasTrailer(bytes, known)) {
            trailer = bytes.slice(cut.blockEnd(), cut.next()).toLatin1();
            listener.finding(Fault.IRREGULAR_TRAILER.at(span, irregular(bytes, cut, trailer)));
        }
        // Half a CRLF too many or too few means that the length is off by one.
        boolean offByOne = trailer != null && trailer.contains("\r") && trailer.length() % 2 == 1;
        boolean damaged = mended || offByOne || cut.fit() == Cut.Fit.BEFORE_JUNK || cut.blockEnd() > run.checked();
        boolean isMember = memberChecksum != null && !known.migrates();
        emit(new Framed(record, span, isMember, trailer, damaged, isMember ? memberChecksum : null));
    }

    private static String irregular(Bytes bytes, Cut cut, String trailer) throws IOException {
        String shown = trailer.isEmpty()
                ? "nothing"
                : trailer.replace("\r", "CR ").replace("\n", "LF ").trim();
        boolean overlong = trailer.length() == 3 && bytes.holds(cut.blockEnd() - 1, WarcRecord.TRAILER);
        return "the block is followed by " + shown + " instead of CR LF CR LF"
                + (overlong ? ", so its length is probably one byte too large" : "");
    }

    private void emit(Framed framed) throws IOException {
        records++;
        listener.record(framed);
    }

    private Dialect.Migration migration(Span span) {
        return new Dialect.Migration() {
            @Override
            public String recordId() {
                return NewRecord.id(seed, records);
            }

            @Override
            public String date(String digits) throws IOException {
                Optional<Instant> date = WarcDate.instant(digits.replaceFirst("(?s)\\D.*", ""));
                if (date.isEmpty()) {
                    listener.finding(Fault.BAD_DATE.at(span, "\"" + digits + "\" is no date"));
                }
                lastDate = date.map(Instant::toString).orElse(lastDate);
                return lastDate;
            }
        };
    }

    private WarcRecord warcinfo(String source) throws IOException {
        String fields =
                "software: Warcline\r\nformat: WARC File Format 1.1\r\ndescription: migrated from " + source + "\r\n";
        return new NewRecord("warcinfo", NewRecord.id(seed, records, "warcinfo"), lastDate)
                .block("application/warc-fields", Bytes.of(fields.getBytes(UTF_8)));
    }

    /** Even the start of one makes a file an archive, which is then kept however damaged it is. */
    boolean hasSeenRecord() {
        return seenRecord;
    }

    boolean hasSeenDamage() {
        return !reversible;
    }

    /** Notes damage that was found outside the uncompressed bytes. */
    void report(Finding finding) throws IOException {
        reversible &= finding.severity() != Severity.DAMAGE;
        listener.finding(finding);
    }

    Framing result(Container container, @Nullable String packing, long uncompressedSize, String uncompressedSha256) {
        boolean exact = reversible && !migrated && container != Container.WACZ && packing == null;
        return new Framing(
                container,
                requireNonNullElse(format, "unknown"),
                migrated,
                exact,
                records,
                uncompressedSize,
                uncompressedSha256,
                packing);
    }
}
