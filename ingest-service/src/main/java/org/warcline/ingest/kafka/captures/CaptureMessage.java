package org.warcline.ingest.kafka.captures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipDecoder;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.WarcRecord;

/** A message of warcline.captures: whole WARC records for one collection, uncompressed. */
@SuppressWarnings("ArrayRecordComponent") // It is only passed on, and never compared.
record CaptureMessage(String collection, byte[] records) {
    private static final int MAX_SIZE = 64 << 20;

    /** @throws RefusedException if the message is not complete WARC records for a valid collection */
    static CaptureMessage of(ConsumerRecord<String, byte[]> message) throws RefusedException {
        String collection = collectionOf(message);
        try {
            byte[] records = uncompressed(requireNonNullElse(message.value(), new byte[0]));
            requireCompleteRecords(Bytes.of(records));
            return new CaptureMessage(Archive.checkName(collection), records);
        } catch (IOException | IllegalArgumentException e) {
            throw new RefusedException(Failures.describe(e));
        }
    }

    /** The collection that the message names. The name is not validated. */
    static String collectionOf(ConsumerRecord<String, byte[]> message) {
        Header named = message.headers().lastHeader("collection");
        return named != null && named.value() != null
                ? new String(named.value(), UTF_8)
                : requireNonNullElse(message.key(), "default");
    }

    /** Empty for one that has gone to the dead letters when it was first read. */
    static Optional<CaptureMessage> ifReadable(ConsumerRecord<String, byte[]> message) {
        try {
            return Optional.of(of(message));
        } catch (RefusedException unreadable) {
            return Optional.empty();
        }
    }

    private static byte[] uncompressed(byte[] value) throws IOException {
        if (!Bytes.of(value).holds(0, GzipDecoder.MAGIC)) {
            return value;
        }
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(value))) {
            byte[] records = in.readNBytes(MAX_SIZE + 1);
            if (records.length > MAX_SIZE) {
                throw new IOException("it holds more than 64 MiB. Submit such records as a file");
            }
            return records;
        }
    }

    private static void requireCompleteRecords(Bytes records) throws IOException {
        long at = 0;
        do {
            if (!records.holds(at, "WARC/1.")) {
                throw new IOException("no WARC record begins at byte " + at);
            }
            WarcRecord record = WarcRecord.parse(records.from(at));
            at += record.header().length() + record.block().size();
            if (!records.holds(at, WarcRecord.TRAILER)) {
                throw new IOException("the record that should end at byte " + at
                        + " lacks CR LF CR LF there. Check its Content-Length");
            }
            at += WarcRecord.TRAILER.length();
        } while (at < records.size());
    }
}
