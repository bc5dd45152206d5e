package org.warcline.index.publish.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Closer;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.OfflineSorter;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.provenance.Tool;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcDate;

/**
 * Packs an export as WACZ 1.1.1. Its entries are stored, which needs their sizes first, so all goes through scratch
 * files.
 */
final class WaczExporter implements WarcExporter.Listener, Closeable {
    private static final String WARC = "data.warc.gz";

    record Resource(String name, String path, String hash, long bytes) {}

    private final Closer closer = Closer.create();
    private final Holdings holdings;
    private final Scratch scratch;
    private final Spool pages;
    private final Directory folder;
    private final IndexOutput unsorted;
    private final OfflineSorter.ByteSequencesWriter lines;
    private final List<Resource> resources = new ArrayList<>();
    private long sortingRoom;

    WaczExporter(Holdings holdings) throws IOException {
        this.holdings = holdings;
        this.scratch = RequestClient.scratch(holdings);
        Path sorting = Files.createDirectory(scratch.newPath());
        closer.register(() -> scratch.limit().freeDisk(sortingRoom));
        closer.register(() -> MoreFiles.deleteRecursively(sorting, RecursiveDeleteOption.ALLOW_INSECURE));
        this.pages = closer.register(new Spool(scratch, 1 << 20));
        this.folder = closer.register(FSDirectory.open(sorting));
        this.unsorted = closer.register(folder.createOutput("lines", IOContext.DEFAULT));
        this.lines = new OfflineSorter.ByteSequencesWriter(unsorted);
        page(ImmutableMap.of("format", "json-pages-1.0", "id", "pages", "title", "All pages"));
    }

    private void page(Map<String, String> members) throws IOException {
        pages.write(Json.compact(members));
        pages.write(new byte[] {'\n'});
    }

    @Override
    public void captured(WarcExporter.Exported exported) throws IOException {
        Capture capture = exported.capture();
        String url = exported.url();
        String query = exported.query();
        GzipWriter.Member at = exported.at();
        Map<String, String> members = new LinkedHashMap<>(ImmutableMap.of(
                "url",
                url,
                "mime",
                capture.mime(),
                "length",
                "" + at.length(),
                "offset",
                "" + at.offset(),
                "filename",
                WARC));
        Optional.ofNullable(capture.status()).ifPresent(status -> members.put("status", status.toString()));
        Optional.ofNullable(capture.digest()).ifPresent(digest -> members.put("digest", "sha1:" + digest));
        if (query != null) {
            members.put("method", query.replaceFirst("(?s)__wb_method=([^&]*).*", "$1"));
            members.put("requestBody", query.replaceFirst("^[^&]*&?", ""));
        }
        byte[] line = (capture.key() + " " + capture.timestamp() + " " + new String(Json.compact(members), UTF_8)
                        + "\n")
                .getBytes(UTF_8);
        // Only a data: URL is longer than the sorter can take, and no browser asks an archive for one.
        if (line.length <= Short.MAX_VALUE) {
            // The sorter has files of its own: the lines, their sorted parts, and the whole.
            long room = 3L * line.length;
            scratch.limit().takeDisk(room);
            sortingRoom += room;
            lines.write(line);
        }
        if (exported.isPage()) {
            page(ImmutableMap.of(
                    "id",
                    UUID.randomUUID().toString(),
                    "url",
                    url,
                    "ts",
                    WarcDate.instant(capture.timestamp()).orElse(Instant.EPOCH).toString(),
                    "title",
                    requireNonNullElse(exported.title(), url)));
        }
    }

    void write(CdxIndex index, ExportSelection selection, Instant created, OutputStream out) throws IOException {
        Spool warc = closer.register(new Spool(scratch));
        try (GzipWriter members = new GzipWriter(warc, GzipWriter.NORMAL)) {
            new WarcExporter(index, selection, members, this).write(WARC);
        }
        ZipOutputStream zip = new ZipOutputStream(out);
        add(zip, "archive/" + WARC, warc.bytes());
        add(zip, "indexes/index.cdx", sortedLines());
        add(zip, "pages/pages.jsonl", pages.bytes());
        Resource manifest = add(
                zip,
                "datapackage.json",
                Bytes.of(Json.document(ImmutableMap.of(
                        "profile",
                        "data-package",
                        "wacz_version",
                        "1.1.1",
                        "title",
                        requireNonNullElse(holdings.rules().settings().title(), holdings.name()),
                        "created",
                        WarcDate.of(created),
                        "software",
                        Tool.WARCLINE.toString(),
                        "resources",
                        resources))));
        add(
                zip,
                "datapackage-digest.json",
                Bytes.of(Json.document(ImmutableMap.of("path", manifest.path, "hash", manifest.hash))));
        zip.finish();
    }

    private Bytes sortedLines() throws IOException {
        CodecUtil.writeFooter(unsorted);
        lines.close();
        String name = new OfflineSorter(
                        folder,
                        "sorted",
                        Comparator.naturalOrder(),
                        OfflineSorter.BufferSize.megabytes(16),
                        OfflineSorter.MAX_TEMPFILES,
                        -1,
                        null,
                        0)
                .sort("lines");
        Spool sorted = closer.register(new Spool(scratch));
        try (OfflineSorter.ByteSequencesReader in =
                new OfflineSorter.ByteSequencesReader(folder.openChecksumInput(name, IOContext.READONCE), name)) {
            for (BytesRef line; (line = in.next()) != null; ) {
                sorted.write(line.bytes, line.offset, line.length);
            }
        }
        return sorted.bytes();
    }

    private Resource add(ZipOutputStream zip, String path, Bytes content) throws IOException {
        CRC32 crc = new CRC32();
        content.feed(crc::update);
        ZipEntry entry = new ZipEntry(path);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.size());
        entry.setCrc(crc.getValue());
        zip.putNextEntry(entry);
        content.feed(zip::write);
        Resource resource = new Resource(
                path.substring(path.indexOf('/') + 1),
                path,
                Digest.of(Digest.SHA_256, content).toString(),
                content.size());
        resources.add(resource);
        return resource;
    }

    @Override
    public void close() throws IOException {
        closer.close();
    }
}
