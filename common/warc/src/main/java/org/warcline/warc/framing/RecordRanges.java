package org.warcline.warc.framing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.BytesChannel;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.finding.Span;

/**
 * Finds the bytes of a submitted file that belong to one record alone, given the records' spans in their order. A file
 * can be put together from its records only if each has such bytes.
 */
public final class RecordRanges {
    /** @param isCompressed whether the bytes are gzip, and not the record itself */
    public record Range(long start, long end, boolean isCompressed) {
        public Bytes in(Bytes file) {
            return file.slice(start, end);
        }
    }

    private final Bytes file;
    /** By the paths that spans have for them, the entries of a package that it stores without compression. */
    private final Map<String, Range> entries = new HashMap<>();

    private final Set<String> listedPackages = new HashSet<>();
    private long reached;

    public RecordRanges(Bytes file) {
        this.file = file;
    }

    /** Null if the record shares its bytes with others, or they are compressed in another way than as gzip. */
    public @Nullable Range next(Span span) throws IOException {
        Range outer = span.entry() == null ? new Range(0, file.size(), false) : entry(span.entry());
        long start = outer == null ? -1 : outer.start + span.offset();
        if (outer == null || span.inner() != null || start < reached || span.length() > outer.end - start) {
            return null;
        }
        boolean isCompressed = file.holds(start, GzipDecoder.MAGIC);
        if (!isCompressed && !file.holds(start, "WARC/")) {
            return null;
        }
        reached = start + span.length();
        return new Range(start, reached, isCompressed);
    }

    private @Nullable Range entry(String path) throws IOException {
        int separator = path.lastIndexOf(Wacz.WITHIN);
        String prefix = separator < 0 ? "" : path.substring(0, separator + Wacz.WITHIN.length());
        if (listedPackages.add(prefix)) {
            Range zip = separator < 0 ? new Range(0, file.size(), false) : entry(path.substring(0, separator));
            if (zip != null) {
                list(zip, prefix);
            }
        }
        return entries.get(path);
    }

    /** The JDK's reader of ZIP files does not tell where an entry lies. */
    private void list(Range range, String prefix) {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new BytesChannel(range.in(file)))
                .setCharset(ISO_8859_1)
                .setUseUnicodeExtraFields(false)
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                long start = range.start + entry.getDataOffset();
                if (entry.getMethod() == ZipArchiveEntry.STORED && entry.getSize() <= range.end - start) {
                    entries.putIfAbsent(prefix + entry.getName(), new Range(start, start + entry.getSize(), false));
                }
            }
        } catch (IOException unreadable) {
            // Its records then have no bytes of their own, so the package is kept whole, which is always safe.
        }
    }
}
