package org.warcline.archive.store;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A store under a prefix of a bucket. Files are published with {@code If-None-Match}. */
public final class S3Store implements Store {
    private static final String PROBE = ".probe";

    /** Whether the server has been seen to refuse a second write. It is tried at the root of the store. */
    private record Trial(String key, AtomicBoolean passed) {}

    private final S3Bucket bucket;
    private final String prefix;
    private final FolderStore local;
    private final Trial trial;
    private final S3Versions versions;

    S3Store(S3Bucket bucket, String prefix, FolderStore local) {
        this(bucket, prefix, local, new Trial(prefix + PROBE, new AtomicBoolean()), new S3Versions(bucket));
    }

    private S3Store(S3Bucket bucket, String prefix, FolderStore local, Trial trial, S3Versions versions) {
        this.bucket = bucket;
        this.prefix = prefix;
        this.local = local;
        this.trial = trial;
        this.versions = versions;
    }

    @Override
    public Store under(String folder) {
        return new S3Store(bucket, below(folder), local, trial, versions);
    }

    private String key(String path) {
        Preconditions.checkArgument(!("/" + path + "/").contains("/../"), "%s lies outside %s", path, prefix);
        return prefix + path;
    }

    private String below(String folder) {
        return folder.isEmpty() ? prefix : key(folder) + "/";
    }

    @Override
    public Draft draft() throws IOException {
        return local.draft();
    }

    @Override
    public void discardDrafts(Instant before) throws IOException {
        local.discardDrafts(before);
    }

    @Override
    public long room() throws IOException {
        return local.room();
    }

    @Override
    public boolean publish(Draft draft, String path) throws IOException {
        requireConditionalWrites();
        return new S3Upload(bucket, key(path), MoreFiles.asByteSource(draft.file())).run();
    }

    /** Some servers ignore the condition, and would let two writers both believe that their file is the stored one. */
    private void requireConditionalWrites() throws IOException {
        if (!trial.passed.get() && probe() && probe()) {
            throw new IOException(
                    bucket.describe(prefix)
                            + " lets an object be overwritten in spite of If-None-Match. Use an S3 server that has conditional writes");
        }
        trial.passed.set(true);
    }

    private boolean probe() throws IOException {
        return new S3Upload(bucket, trial.key, ByteSource.wrap(new byte[] {'\n'})).run();
    }

    /** By way of this machine, because few servers can copy on a condition. */
    @Override
    public boolean copy(String from, String to) throws IOException {
        try (RandomAccessInput file = open(from);
                Draft draft = draft()) {
            Bytes.of(file).feed(draft);
            return publish(draft, to);
        }
    }

    @Override
    public RandomAccessInput open(String path) throws IOException {
        return new S3Input(bucket, key(path));
    }

    @Override
    public RandomAccessInput open(String path, long offset, long length) throws IOException {
        return new S3Input(bucket, key(path), offset, length);
    }

    @Override
    public boolean exists(String path) throws IOException {
        // No folder of a collection has a dot in its name.
        if (path.indexOf('.', path.lastIndexOf('/')) < 0
                && bucket.send(
                                key(path),
                                s3 -> s3.listObjectsV2(list -> list.bucket(bucket.name())
                                        .prefix(below(path))
                                        .maxKeys(1)))
                        .hasContents()) {
            return true;
        }
        try {
            return bucket.head(key(path)) != null;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return list(folder, "");
    }

    @Override
    public List<String> list(String folder, String start) throws IOException {
        return keys(below(folder) + start, "/")
                .map(key -> CharMatcher.is('/')
                        .trimTrailingFrom(key.substring(below(folder).length())))
                .filter(name -> !name.isEmpty())
                .sorted()
                .toList();
    }

    @Override
    public List<String> walk(String folder) throws IOException {
        return keys(below(folder), null)
                .filter(key -> !key.endsWith("/"))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    private Stream<String> keys(String start, @Nullable String delimiter) throws IOException {
        return bucket.send(start, s3 -> {
            Stream.Builder<String> keys = Stream.builder();
            for (ListObjectsV2Response page : s3.listObjectsV2Paginator(
                    list -> list.bucket(bucket.name()).prefix(start).delimiter(delimiter))) {
                page.contents().stream().map(S3Object::key).forEach(keys);
                page.commonPrefixes().stream().map(CommonPrefix::prefix).forEach(keys);
            }
            return keys.build();
        });
    }

    @Override
    public Instant modified(String path) throws IOException {
        return bucket.head(key(path)).lastModified();
    }

    @Override
    public void delete(String path) throws IOException {
        bucket.send(
                key(path),
                s3 -> s3.deleteObject(delete -> delete.bucket(bucket.name()).key(key(path))));
    }

    @Override
    public Optional<String> purge(String path) throws IOException {
        return versions.purge(key(path));
    }

    @Override
    public String describe(String path) {
        return CharMatcher.is('/').trimTrailingFrom(bucket.describe(key(path)));
    }

    @Override
    public boolean blamesFile(IOException failure) {
        return Failures.isDamage(failure);
    }
}
