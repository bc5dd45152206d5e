package org.warcline.archive.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.warc.record.WarcDate;

/**
 * Stores and reads the audit trail. A file is never changed or deleted, and holds a few entries, a line of JSON each.
 *
 * <pre>
 * .audit/20261225/20261225095633123-RANDOM.jsonl         entries, of which none is later than the time in the name
 * .audit/20261225/20261225095633123-RANDOM.begun.jsonl   a change that was begun. The file above says how it ended
 * </pre>
 */
public final class AuditFiles {
    private static final String END = ".jsonl";
    private static final String BEGUN = ".begun" + END;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    public interface Reader {
        void read(AuditEntry entry) throws IOException;
    }

    private final Store folder;

    public AuditFiles(Store root) {
        this.folder = root.under(ArchiveLayout.AUDIT);
    }

    public static String newName(Instant now) {
        String stamp = STAMP.format(now);
        return stamp.substring(0, 8) + "/" + stamp + "-" + UUID.randomUUID();
    }

    public void storeBegun(String name, AuditEntry change) throws IOException {
        folder.put(name + BEGUN, lines(List.of(change)));
    }

    public void store(String name, List<AuditEntry> entries) throws IOException {
        folder.put(name + END, lines(entries));
    }

    private static byte[] lines(List<AuditEntry> entries) {
        return entries.stream()
                .map(entry -> new String(Json.compact(entry), UTF_8) + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    /** In the order in which they were stored. It reads only the files of the days that are asked for, and of one more. */
    public void read(AuditFilter filter, Reader reader) throws IOException {
        for (String day : folder.list("")) {
            if (day.matches("\\d{8}") && !isBefore(day, filter.from())) {
                readDay(day, filter, reader);
                if (!WarcDate.isWithin(day + "000000", "", filter.to())) {
                    return;
                }
            }
        }
    }

    private static boolean isBefore(String name, String from) {
        return name.compareTo(from) < 0 && !from.startsWith(name);
    }

    private void readDay(String day, AuditFilter filter, Reader reader) throws IOException {
        Set<String> names = new TreeSet<>(folder.list(day));
        for (String name : names) {
            boolean hasEnded = name.endsWith(BEGUN) && names.contains(name.replace(BEGUN, END));
            if (name.endsWith(END) && !hasEnded && !isBefore(name, filter.from())) {
                for (AuditEntry entry : entriesOf(day + "/" + name)) {
                    if (filter.takes(entry)) {
                        reader.read(entry);
                    }
                }
            }
        }
    }

    private List<AuditEntry> entriesOf(String path) throws IOException {
        byte[] lines = folder.read(path).orElseThrow(() -> Failures.missing(folder, path));
        try (MappingIterator<AuditEntry> entries =
                Json.MAPPER.readerFor(AuditEntry.class).readValues(lines)) {
            return entries.readAll();
        } catch (IOException e) {
            throw new IOException(
                    folder.describe(path) + " is damaged. Replace it from a backup, or ask for a period without it.",
                    e);
        }
    }
}
