package org.warcline.archive.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Removals;
import org.warcline.archive.takedown.Scope;
import org.warcline.archive.takedown.UrlAndTime;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.compression.GzipWriter;

/** The stored {@link LiveTable}s of a collection. Their names say enough that one listing shows what there is. */
public record LiveTables(Holdings holdings) {
    /** It stands in for a submission in the notice that they have changed. */
    public static final String NOTICE = "live";

    private static final Pattern TABLE =
            Pattern.compile("([0-9a-f]{64})\\.(\\d{1,18})-(\\d{1,18})\\.(\\d{1,9})\\.json\\.gz");
    private static final Pattern MARK = Pattern.compile("([0-9a-f]{64})\\.(\\d{1,18})\\.submitted\\.([0-9a-f]{64})");

    /** @param file stands for the file's path */
    public record Name(String file, long start, long end, int captures) {
        String path() {
            return "%s/%s.%d-%d.%d.json.gz".formatted(ArchiveLayout.LIVE, file, start, end, captures);
        }

        /** Small tables are joined, and the joined one is stored before they go. */
        public boolean contains(Name other) {
            return !equals(other) && file.equals(other.file) && start <= other.start && other.end <= end;
        }
    }

    /** A file has been submitted up to an offset, and this is the submission with the last of that. */
    public record Submitted(String file, long end, String submission) {
        String path() {
            return "%s/%s.%d.submitted.%s".formatted(ArchiveLayout.LIVE, file, end, submission);
        }

        public boolean covers(Name table) {
            return file.equals(table.file) && table.end <= end;
        }
    }

    /** @param all by their files and offsets */
    public record Listing(List<Name> all, List<Submitted> submitted) {
        /** Without those that have been joined into another. */
        public List<Name> tables() {
            return all.stream()
                    .filter(name -> all.stream().noneMatch(other -> other.contains(name)))
                    .toList();
        }
    }

    public static String idOf(Path file) {
        return Hashing.sha256().hashString(LiveTable.finishedPath(file), UTF_8).toString();
    }

    /** @param file the ID of one, or an empty text for all */
    public Listing list(String file) throws IOException {
        List<Name> tables = new ArrayList<>();
        List<Submitted> marks = new ArrayList<>();
        for (String name : holdings.store().list(ArchiveLayout.LIVE, file)) {
            Matcher table = TABLE.matcher(name);
            Matcher mark = MARK.matcher(name);
            if (table.matches()) {
                tables.add(new Name(
                        table.group(1),
                        Long.parseLong(table.group(2)),
                        Long.parseLong(table.group(3)),
                        Integer.parseInt(table.group(4))));
            } else if (mark.matches()) {
                marks.add(new Submitted(mark.group(1), Long.parseLong(mark.group(2)), mark.group(3)));
            }
        }
        tables.sort(Comparator.comparing(Name::file).thenComparingLong(Name::start));
        return new Listing(tables, marks);
    }

    /** Empty if it has gone or is damaged. The follower then makes it again. */
    public Optional<LiveTable> read(Name name) throws IOException {
        byte[] stored = holdings.store().recent().read(name.path()).orElse(null);
        if (stored == null) {
            return Optional.empty();
        }
        try (InputStream json = new GZIPInputStream(new ByteArrayInputStream(stored))) {
            return Optional.of(Json.parse(json.readAllBytes(), name.path(), LiveTable.class));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** How many live captures a scope may include. */
    public long count(Scope scope) throws IOException {
        return captures().stream().filter(scope::mayInclude).count();
    }

    /** Those of the files that are not submitted yet. The follower limits their number. */
    public List<UrlAndTime> captures() throws IOException {
        Listing listing = list("");
        List<UrlAndTime> captures = new ArrayList<>();
        for (Name name : listing.tables()) {
            LiveTable table = listing.submitted().stream().anyMatch(mark -> mark.covers(name))
                    ? null
                    : read(name).orElse(null);
            for (LiveTable.Entry entry : table == null ? List.<LiveTable.Entry>of() : table.captures()) {
                captures.add(requireNonNull(UrlAndTime.of(entry.facts())));
            }
        }
        return captures;
    }

    public void put(Name name, LiveTable table) throws IOException {
        try (Draft draft = holdings.store().draft();
                GzipWriter out = new GzipWriter(draft, GzipWriter.FAST)) {
            out.write(Json.document(table));
            out.endMember();
            holdings.store().publish(draft, name.path());
        }
    }

    public void put(Submitted mark) throws IOException {
        holdings.store().put(mark.path(), new byte[0]);
    }

    /** With old versions, since a table has URLs that may be erased later. */
    public void remove(Name name) throws IOException {
        new Removals(holdings.store()).remove(name.path());
    }

    public void remove(Submitted mark) throws IOException {
        holdings.store().delete(mark.path());
    }

    public void announce() {
        holdings.notices().workChanged(holdings.name(), NOTICE);
    }

    /** Writes the record at an offset of a file as a gzip member, if it is the one with this checksum. */
    public void feed(String file, long offset, String checksum, Sink out) throws IOException {
        for (Name name : list(file).all()) {
            LiveTable table =
                    name.start <= offset && offset < name.end ? read(name).orElse(null) : null;
            for (LiveTable.Entry entry : table == null ? List.<LiveTable.Entry>of() : table.captures()) {
                if (entry.place().offset() == offset && entry.place().checksum().equals(checksum)) {
                    requireNonNull(table).feed(entry.place(), out);
                    return;
                }
            }
        }
        throw new NoSuchFileException(file, null, "the capture is no longer live");
    }
}
