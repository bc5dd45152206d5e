package org.warcline.archive.store;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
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
    private final boolean usesRecent;

    S3Store(S3Bucket bucket, String prefix, FolderStore local) {
        this(bucket, prefix, local, new Trial(prefix + PROBE, new AtomicBoolean()), new S3Versions(bucket), false);
    }

    private S3Store(
            S3Bucket bucket, String prefix, FolderStore local, Trial trial, S3Versions versions, boolean usesRecent) {
        this.usesRecent = usesRecent;
        this.bucket = bucket;
        this.prefix = prefix;
        this.local = local;
        this.trial = trial;
        this.versions = versions;
    }

    @Override
    public Store under(String folder) {
        return new S3Store(bucket, below(folder), local, trial, versions, usesRecent);
    }

    @Override
    public Store recent() {
        return new S3Store(bucket, prefix, local, trial, versions, true);
    }

    @Override
    public boolean isRemote() {
        return true;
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
        bucket.recent().forget(key(path));
        ByteSource content = MoreFiles.asByteSource(draft.file());
        boolean created = new S3Upload(bucket, key(path), content).run();
        if (created && draft.size() <= RecentObjects.LARGEST) {
            bucket.recent().keep(key(path), content.read());
        }
        return created;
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
        if (!usesRecent) {
            return new S3Input(bucket, key(path));
        }
        RandomAccessInput kept = bucket.recent().open(key(path));
        if (kept != null) {
            return kept;
        }
        S3Input input = new S3Input(bucket, key(path));
        if (input.size() <= RecentObjects.LARGEST) {
            bucket.recent().keep(key(path), Bytes.of(input).toArray());
        }
        return input;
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
                .map(key -> nameIn(folder, key))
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

    @Override
    public List<String> listAfter(String folder, String after, int limit) throws IOException {
        // A folder's key is its name and a slash, so the one that is named here comes again.
        return bucket.send(below(folder), s3 -> {
            List<String> names = new ArrayList<>();
            for (ListObjectsV2Response page : s3.listObjectsV2Paginator(list -> list.bucket(bucket.name())
                    .prefix(below(folder))
                    .delimiter("/")
                    .startAfter(after.isEmpty() ? null : below(folder) + after))) {
                keysOf(page)
                        .map(key -> nameIn(folder, key))
                        .filter(name -> name.compareTo(after) > 0)
                        .forEach(names::add);
                if (names.size() >= limit) {
                    break;
                }
            }
            return names.stream().sorted().limit(limit).toList();
        });
    }

    @Override
    public void forEachFile(String folder, Visitor visitor) throws IOException {
        forEachObject(folder, (path, size) -> {
            visitor.visit(path);
            return true;
        });
    }

    @Override
    public boolean forEachSize(String folder, SizeVisitor visitor) throws IOException {
        return forEachObject(folder, visitor::visit);
    }

    private interface ObjectVisitor {
        boolean visit(String path, long size) throws IOException;
    }

    private boolean forEachObject(String folder, ObjectVisitor visitor) throws IOException {
        String token = null;
        do {
            String from = token;
            ListObjectsV2Response page = bucket.send(
                    below(folder),
                    s3 -> s3.listObjectsV2(list ->
                            list.bucket(bucket.name()).prefix(below(folder)).continuationToken(from)));
            for (S3Object object : page.contents()) {
                if (!object.key().endsWith("/")
                        && !visitor.visit(object.key().substring(prefix.length()), object.size())) {
                    return false;
                }
            }
            token = Boolean.TRUE.equals(page.isTruncated()) ? page.nextContinuationToken() : null;
        } while (token != null);
        return true;
    }

    private String nameIn(String folder, String key) {
        return CharMatcher.is('/').trimTrailingFrom(key.substring(below(folder).length()));
    }

    private static Stream<String> keysOf(ListObjectsV2Response page) {
        return Stream.concat(
                page.contents().stream().map(S3Object::key),
                page.commonPrefixes().stream().map(CommonPrefix::prefix));
    }

    private Stream<String> keys(String start, @Nullable String delimiter) throws IOException {
        return bucket.send(start, s3 -> {
            Stream.Builder<String> keys = Stream.builder();
            for (ListObjectsV2Response page : s3.listObjectsV2Paginator(
                    list -> list.bucket(bucket.name()).prefix(start).delimiter(delimiter))) {
                keysOf(page).forEach(keys);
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
        bucket.recent().forget(key(path));
        bucket.send(
                key(path),
                s3 -> s3.deleteObject(delete -> delete.bucket(bucket.name()).key(key(path))));
    }

    @Override
    public Optional<String> purge(String path) throws IOException {
        bucket.recent().forget(key(path));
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
