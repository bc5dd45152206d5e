package org.warcline.api.http;

import com.google.common.io.ByteStreams;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Sink;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.WarcRecord;

/**
 * A file that has been fetched whole, and has the checksum that was expected. Closing it removes it.
 *
 * @param reply the head of the last reply that brought some of it
 */
public record Download(Path file, HttpReply reply) implements Closeable {
    private static final int ATTEMPTS = 4;

    /**
     * Goes on where a connection broke off. With a checksum to prove the result, it also goes on from an earlier run.
     */
    public static Download of(HttpFetcher fetcher, URI url, @Nullable Digest checksum, Path folder, long sizeLimit)
            throws IOException {
        Path partial = Files.createDirectories(folder)
                .resolve(
                        checksum == null
                                ? UUID.randomUUID().toString()
                                : Store.nameFor(url + " " + checksum) + ".partial");
        Path file = folder.resolve(partial.getFileName() + "." + UUID.randomUUID());
        // Whoever renames it has it, so two downloads of one file never write to each other's.
        boolean resumes = partial.toFile().renameTo(file.toFile());
        try {
            Download whole = new Download(file, fetch(fetcher, url, checksum != null, file, sizeLimit));
            Digest.require(checksum, file);
            return whole;
        } catch (RefusedException e) {
            Files.deleteIfExists(file);
            if (resumes) {
                return of(fetcher, url, checksum, folder, sizeLimit);
            }
            throw e;
        } catch (IOException e) {
            if (checksum == null || !file.toFile().renameTo(partial.toFile())) {
                Files.deleteIfExists(file);
            }
            throw e;
        }
    }

    /**
     * Before any download to a folder: lets those go on that a killed process has left there, and removes the others.
     */
    public static void reclaim(Path folder) throws IOException {
        Store left = new FolderStore(folder);
        for (String name : left.list("")) {
            if (!name.contains(".partial") || left.isOlder(name, Instant.now().minus(Duration.ofDays(7)))) {
                left.delete(name);
            } else {
                Files.move(
                        folder.resolve(name),
                        folder.resolve(name.replaceFirst("(\\.partial).*", "$1")),
                        StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static HttpReply fetch(HttpFetcher fetcher, URI url, boolean provable, Path file, long sizeLimit)
            throws IOException {
        String version = "";
        for (int failures = 0; ; ) {
            long had = file.toFile().length();
            Map<String, String> headers = new HashMap<>();
            if (had > 0 && (provable || !version.isEmpty())) {
                headers.put("Range", "bytes=" + had + "-");
                headers.putAll(version.isEmpty() ? Map.of() : Map.of("If-Range", version));
            }
            try (HttpReply reply = fetcher.get(url, headers)) {
                version = reply.header("etag").startsWith("\"") ? reply.header("etag") : reply.header("last-modified");
                append(
                        reply,
                        file,
                        reply.status() == 206 && reply.header("content-range").startsWith("bytes " + had + "-")
                                ? had
                                : 0,
                        sizeLimit);
                return reply;
            } catch (IOException e) {
                failures += file.toFile().length() > had && headers.containsKey("Range") ? 0 : 1;
                if (e instanceof RefusedException || failures == ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    private static void append(HttpReply reply, Path file, long from, long sizeLimit) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            long count = ByteStreams.limit(reply.body(), sizeLimit + 1 - from)
                    .transferTo(Channels.newOutputStream(channel.truncate(from).position(from)));
            if (from + count > sizeLimit) {
                throw RefusedException.tooLarge(sizeLimit);
            }
            if (count < WarcRecord.number(reply.header("content-length")).orElse(0)) {
                throw new IOException(HttpUrl.shown(reply.url()) + " broke off after " + (from + count) + " bytes");
            }
        }
    }

    public void feed(Sink out) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            Bytes.of(input).feed(out);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
