package org.warcline.archive.provenance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.warcline.archive.Failures;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.LogEntry;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Archived;
import org.warcline.archive.store.Draft;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.table.RecordTable;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.RecordTraces;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.compression.UndecodableException;
import org.warcline.warc.facts.Facts;

/**
 * What a withdrawal leaves in provenance/: its PREMIS event, and a list for the indexes that follow the log. They may
 * come to it long after the record table is gone. The list has hashes and sites, but no URL of a page. For a
 * redacted file it also has the {@link RecordTraces}, by which other copies of that are refused.
 */
public final class WithdrawalRecord {
    private static final String START = ArchiveLayout.PROVENANCE + "/withdrawal-";
    private static final Pattern LIST = Pattern.compile(START + "\\d+\\.txt\\.gz");
    private static final Pattern SITE = Pattern.compile("(?i)[a-z][a-z0-9+.-]*:(//[^/?#\\s]*)?");
    /** A line of the list with the SHA-256 of a payload that the submission held in full. */
    public static final String PAYLOAD = "payload ";
    /** A line with what the URLs of some of its captures begin with. */
    public static final String SITE_LINE = "site ";

    private WithdrawalRecord() {}

    public static List<String> paths(long order) {
        return List.of(START + order + ".warc.gz", START + order + ".txt.gz");
    }

    /** Stores both files, unless they are there. */
    public static void store(Holdings holdings, Order order, Accepted submission, Archived copy) throws IOException {
        Takedown takedown = order.takedown();
        String movedTo = requireNonNull(takedown.submission()).movedTo();
        Provenance.recordLocally(
                holdings,
                paths(order.number()).get(0),
                List.of(new PremisEvent(
                        PremisEvent.Type.DELETION,
                        PremisEvent.Outcome.SUCCESS,
                        "Withdrew %s with its %s records%s. %s ordered that at %s, in log entry %s. Reason: %s"
                                .formatted(
                                        submission.name(),
                                        copy.records(),
                                        movedTo == null ? "" : ", after it was submitted to the collection " + movedTo,
                                        takedown.author(),
                                        order.at(),
                                        order.number(),
                                        takedown.reason()),
                        List.of(),
                        PremisObject.of(submission),
                        List.of(),
                        List.of(Tool.person(takedown.author())))));
        storeList(
                holdings,
                paths(order.number()).get(1),
                copy,
                requireNonNull(takedown.submission()).redacted());
    }

    private static void storeList(Holdings holdings, String path, Archived copy, boolean withTraces)
            throws IOException {
        try (Draft draft = holdings.store().draft();
                GzipWriter out = new GzipWriter(draft, GzipWriter.NORMAL)) {
            Set<String> sites = new HashSet<>();
            RecordTable.each(holdings, copy, row -> {
                Facts facts = row.facts();
                if (facts.content() != null && row.revisit() == null) {
                    out.write((PAYLOAD + facts.content().sha256() + "\n").getBytes(UTF_8));
                }
                Optional<String> trace = withTraces ? RecordTraces.of(row) : Optional.empty();
                if (trace.isPresent()) {
                    out.write((trace.get() + "\n").getBytes(UTF_8));
                }
                Matcher site = SITE.matcher(Strings.nullToEmpty(facts.url()));
                if (facts.capture() != null && site.lookingAt() && sites.add(site.group())) {
                    out.write((SITE_LINE + site.group() + "\n").getBytes(UTF_8));
                }
            });
            out.endMember();
            holdings.store().publish(draft, path);
        }
    }

    /** The list that an entry adds, if it is the one that removes a withdrawn submission's records. */
    public static Optional<String> listIn(LogEntry entry) {
        return entry.added().stream()
                .map(StoredFile::path)
                .filter(LIST.asMatchPredicate())
                .findAny();
    }

    /** Shows the rest of each line of a list that begins so, such as with {@link #PAYLOAD}. */
    public static void read(Holdings holdings, String list, String kind, Store.Visitor visitor) throws IOException {
        try (RandomAccessInput file = holdings.store().open(list);
                BufferedReader lines = new BufferedReader(
                        new InputStreamReader(new GZIPInputStream(Bytes.of(file).stream()), UTF_8))) {
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith(kind)) {
                    visitor.visit(line.substring(kind.length()));
                }
            }
        } catch (ZipException e) {
            throw Failures.unreadable(
                    holdings.store(), list, 0, new UndecodableException(String.valueOf(e.getMessage())));
        }
    }
}
