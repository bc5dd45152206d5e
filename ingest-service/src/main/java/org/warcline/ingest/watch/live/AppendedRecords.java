package org.warcline.ingest.watch.live;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.warcline.archive.live.LiveTable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.facts.Inspector;
import org.warcline.warc.finding.Finding;
import org.warcline.warc.finding.Span;
import org.warcline.warc.framing.Container;
import org.warcline.warc.framing.Framed;
import org.warcline.warc.framing.Framer;
import org.warcline.warc.framing.Framing;
import org.warcline.warc.framing.FramingListener;
import org.warcline.warc.framing.RefusedException;

/**
 * The whole records among the bytes that have been added to a file.
 *
 * @param canBeFollowed false for a file whose records cannot be read one by one, such as an ARC file or one gzip stream
 */
record AppendedRecords(List<LiveTable.Entry> records, boolean canBeFollowed) {

    /**
     * @param start where the bytes begin in the file, which is at the start of a record
     * @param isPaused whether the crawler has stopped writing for now. If not, the next record may be the request of the last
     */
    static AppendedRecords in(Bytes added, long start, boolean isPaused, Scratch scratch, long sizeLimit)
            throws IOException {
        Path copy = scratch.newPath();
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                withoutFirstLetters(added).feed(out::write);
            }
            try (RandomAccessInput input = RandomAccessInput.open(copy)) {
                Collector found = new Collector(Bytes.of(input), start);
                Framing framing = new Framer("", scratch, sizeLimit, found).frame(copy);
                boolean isPlainOrGzip = framing.packing() == null
                        && !framing.migrated()
                        && Set.of(Container.PLAIN, Container.GZIP).contains(framing.container());
                return new AppendedRecords(
                        found.finish(isPaused), isPlainOrGzip && (framing.records() < 3 || !found.places.isEmpty()));
            }
        } catch (RefusedException hasNoRecordYet) {
            return new AppendedRecords(List.of(), true);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Until a record's first line can be recognised, its letters would count as a fault of the record before. */
    private static Bytes withoutFirstLetters(Bytes added) throws IOException {
        for (String begun : List.of("W", "WA", "WAR", "WARC", "WARC/", "WARC/1", "WARC/1.")) {
            long end = added.size() - begun.length();
            if (end >= 4 && added.holds(end - 4, "\r\n\r\n" + begun)) {
                return added.slice(0, end);
            }
        }
        return added;
    }

    private static final class Collector implements FramingListener {
        private final Inspector inspector = new Inspector();
        private final List<LiveTable.Place> places = new ArrayList<>();
        private final List<Inspector.Inspection> inspections = new ArrayList<>();
        private final Bytes bytes;
        private final long start;

        Collector(Bytes bytes, long start) {
            this.bytes = bytes;
            this.start = start;
        }

        @Override
        public void record(Framed framed) throws IOException {
            Span span = framed.span();
            // Without its last line ends, an uncompressed record may not be finished.
            boolean isPlain = span.entry() == null && framed.trailer() == null && bytes.holds(span.offset(), "WARC/");
            if (framed.damaged() || !(framed.isMember() || isPlain)) {
                return;
            }
            Inspector.Inspection inspection = inspector.inspect(framed);
            int last = inspections.size() - 1;
            if (last >= 0) {
                inspection = inspection.beside(inspections.get(last));
                inspections.set(last, inspections.get(last).beside(inspection));
            }
            inspections.add(inspection);
            places.add(new LiveTable.Place(
                    start + span.offset(),
                    span.length(),
                    bytes.slice(span.offset(), span.offset() + span.length()).checksum(),
                    framed.isMember()));
        }

        /** Damage is reported when the file is submitted. */
        @Override
        public void finding(Finding finding) {}

        /** A request and its answer must be seen together, since a POST changes the answer's URL key. */
        List<LiveTable.Entry> finish(boolean isPaused) {
            List<LiveTable.Entry> all = new ArrayList<>(Streams.zip(
                            places.stream(),
                            inspections.stream(),
                            (place, seen) -> new LiveTable.Entry(place, seen.facts()))
                    .toList());
            Facts last = all.isEmpty() ? null : all.get(all.size() - 1).facts();
            if (last != null
                    && (last.type().equals("request")
                            || (last.type().equals("response") && last.method() == null && !isPaused))) {
                all.remove(all.size() - 1);
                // The record before may be the request of the one that is held back.
                if (!all.isEmpty() && all.get(all.size() - 1).facts().type().equals("request")) {
                    all.remove(all.size() - 1);
                }
            }
            return all;
        }
    }
}
