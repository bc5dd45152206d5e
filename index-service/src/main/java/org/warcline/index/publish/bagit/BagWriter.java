package org.warcline.index.publish.bagit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.CountingOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.warcline.archive.provenance.Tool;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.record.Digest;

/** Writes a BagIt 1.0 bag (RFC 8493) as a ZIP file with one folder, and holds no file in memory or on disk. */
public final class BagWriter {
    /** Writes one file of the bag. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A manifest would have to escape the first three, which readers undo differently, and Windows refuses the others. */
    private static final CharMatcher UNPORTABLE =
            CharMatcher.is('%').or(CharMatcher.javaIsoControl()).or(CharMatcher.anyOf("/\\:*?\"<>|"));

    private final ZipOutputStream zip;
    private final String folder;
    private final List<StoredFile> payload = new ArrayList<>();

    public BagWriter(OutputStream out, String folder) {
        this.zip = new ZipOutputStream(out);
        this.folder = folder;
        // Nearly all of a bag is compressed already.
        zip.setLevel(Deflater.NO_COMPRESSION);
    }

    static String portableName(String name) {
        return UNPORTABLE.replaceFrom(name, '_').replaceAll("^\\s|[\\s.]$", "_");
    }

    /** @param path below data/ */
    public StoredFile add(String path, Content content) throws IOException {
        StoredFile file = write("data/" + path, content);
        payload.add(file);
        return new StoredFile(path, file.size(), file.sha256());
    }

    /** Until this is called, no tool takes the file for a bag. */
    public void finish(Map<String, String> info, Instant now) throws IOException {
        Map<String, String> fields = new LinkedHashMap<>(info);
        fields.put("Bagging-Date", LocalDate.ofInstant(now, ZoneOffset.UTC).toString());
        fields.put("Bag-Software-Agent", Tool.WARCLINE.toString());
        fields.put("Payload-Oxum", payload.stream().mapToLong(StoredFile::size).sum() + "." + payload.size());
        List<StoredFile> tags = List.of(
                text("bagit.txt", Stream.of("BagIt-Version: 1.0", "Tag-File-Character-Encoding: UTF-8")),
                text(
                        "bag-info.txt",
                        fields.entrySet().stream()
                                .map(field -> field.getKey() + ": "
                                        + CharMatcher.whitespace()
                                                .or(CharMatcher.javaIsoControl())
                                                .trimAndCollapseFrom(field.getValue(), ' '))),
                manifest("manifest-sha256.txt", payload));
        manifest("tagmanifest-sha256.txt", tags);
        zip.finish();
    }

    private StoredFile manifest(String path, List<StoredFile> files) throws IOException {
        return text(path, files.stream().map(file -> file.sha256() + "  " + file.path()));
    }

    private StoredFile text(String path, Stream<String> lines) throws IOException {
        return write(
                path,
                out -> out.write(
                        lines.collect(Collectors.joining("\n", "", "\n")).getBytes(UTF_8)));
    }

    private StoredFile write(String path, Content content) throws IOException {
        zip.putNextEntry(new ZipEntry(folder + "/" + path));
        CountingOutputStream counted = new CountingOutputStream(zip);
        MessageDigest sha256 = Digest.start(Digest.SHA_256);
        content.writeTo(new DigestOutputStream(counted, sha256));
        zip.closeEntry();
        return new StoredFile(path, counted.getCount(), Digest.of(sha256).hex());
    }
}
