package org.warcline.archive.store;

import static java.util.Objects.requireNonNull;

import com.google.common.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.warcline.warc.record.Digest;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.CompletedPart;

/** Writes one object, if its key is free. */
final class S3Upload {
    static final long PART = 32 << 20;

    private static final int MOST_PARTS = 10_000;
    private static final int TAKEN = 412;
    private static final int RACING = 409;
    private static final String WRITER = "warcline-writer";

    private final S3Bucket bucket;
    private final String key;
    private final ByteSource content;
    private final long size;
    private final Map<String, String> mark = Map.of(WRITER, UUID.randomUUID().toString());

    S3Upload(S3Bucket bucket, String key, ByteSource content) throws IOException {
        this.bucket = bucket;
        this.key = key;
        this.content = content;
        this.size = content.size();
    }

    /** Returns whether the object is this upload's. */
    boolean run() throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                if (size <= PART) {
                    whole();
                } else {
                    inParts();
                }
                return true;
            } catch (S3Bucket.StatusException e) {
                if (e.status == TAKEN) {
                    // If a reply was lost, the SDK's second try has met its own first.
                    return requireNonNull(mark.get(WRITER))
                            .equals(bucket.head(key).metadata().get(WRITER));
                }
                if (e.status != RACING || attempt == 5) {
                    throw e;
                }
            }
        }
    }

    private void whole() throws IOException {
        String md5 = md5(content);
        bucket.send(
                key,
                s3 -> s3.putObject(
                        put -> put.bucket(bucket.name())
                                .key(key)
                                .ifNoneMatch("*")
                                .metadata(mark)
                                .contentMD5(md5),
                        body(content)));
    }

    private void inParts() throws IOException {
        String upload = bucket.send(
                        key,
                        s3 -> s3.createMultipartUpload(
                                begin -> begin.bucket(bucket.name()).key(key).metadata(mark)))
                .uploadId();
        try {
            List<CompletedPart> parts = new ArrayList<>();
            long partSize = Math.max(PART, size / MOST_PARTS + 1);
            for (long at = 0; at < size; at += partSize) {
                parts.add(part(upload, parts.size() + 1, content.slice(at, partSize)));
            }
            bucket.send(
                    key,
                    s3 -> s3.completeMultipartUpload(end -> end.bucket(bucket.name())
                            .key(key)
                            .uploadId(upload)
                            .ifNoneMatch("*")
                            .multipartUpload(all -> all.parts(parts))));
        } catch (IOException e) {
            try {
                bucket.send(
                        key,
                        s3 -> s3.abortMultipartUpload(
                                abort -> abort.bucket(bucket.name()).key(key).uploadId(upload)));
            } catch (IOException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
    }

    private CompletedPart part(String upload, int number, ByteSource bytes) throws IOException {
        String md5 = md5(bytes);
        String tag = bucket.send(
                        key,
                        s3 -> s3.uploadPart(
                                part -> part.bucket(bucket.name())
                                        .key(key)
                                        .uploadId(upload)
                                        .partNumber(number)
                                        .contentMD5(md5),
                                body(bytes)))
                .eTag();
        return CompletedPart.builder().partNumber(number).eTag(tag).build();
    }

    private static RequestBody body(ByteSource bytes) throws IOException {
        return RequestBody.fromContentProvider(
                () -> {
                    try {
                        return bytes.openStream();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                bytes.size(),
                "application/octet-stream");
    }

    private static String md5(ByteSource bytes) throws IOException {
        MessageDigest md5 = Digest.start("MD5");
        bytes.copyTo(new DigestOutputStream(OutputStream.nullOutputStream(), md5));
        return Base64.getEncoder().encodeToString(md5.digest());
    }
}
