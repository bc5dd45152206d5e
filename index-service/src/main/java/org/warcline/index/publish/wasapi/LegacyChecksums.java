package org.warcline.index.publish.wasapi;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.archive.store.StoredFile;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.record.Digest;

/** The MD5 and SHA-1 of a file, which WASAPI's clients expect and the log lacks. They are computed once and stored. */
record LegacyChecksums(String md5, String sha1) implements Versioned {

    static LegacyChecksums of(Store store, StoredFile file) throws IOException {
        String path = ArchiveLayout.LEGACY_CHECKSUMS + "/" + file.sha256() + ".json";
        Optional<LegacyChecksums> known = Json.read(store, path, LegacyChecksums.class);
        if (known.isPresent()) {
            return known.get();
        }
        List<MessageDigest> digests = Stream.of("MD5", Digest.SHA_1, Digest.SHA_256)
                .map(Digest::start)
                .toList();
        try (RandomAccessInput input = store.open(file.path())) {
            Bytes.of(input)
                    .feed((bytes, offset, length) -> digests.forEach(digest -> digest.update(bytes, offset, length)));
        }
        if (!Digest.of(digests.get(2)).hex().equals(file.sha256())) {
            throw new IOException(file.path() + " is not what the log says. Run verify.");
        }
        LegacyChecksums computed = new LegacyChecksums(
                Digest.of(digests.get(0)).hex(), Digest.of(digests.get(1)).hex());
        store.put(path, Json.document(computed));
        return computed;
    }
}
