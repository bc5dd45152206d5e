package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.log.Step;
import org.warcline.archive.status.Concerns;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Minio;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketVersioningStatus;
import software.amazon.awssdk.services.s3.model.ListObjectVersionsResponse;
import software.amazon.awssdk.services.s3.model.ObjectLockLegalHoldStatus;

/** What is deleted on purpose, in buckets that keep versions. */
class S3VersionsTest {
    @TempDir
    static Path folder;

    private static Minio minio;
    private static S3Client s3;

    private final String bucket = "b" + UUID.randomUUID();
    private final Custody custody = Custody.begin("a".repeat(64));

    @BeforeAll
    static void start() throws IOException {
        minio = new Minio(folder);
        s3 = endpoint(minio.url()).client();
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(minio).ifPresent(Minio::close);
    }

    private static S3Endpoint endpoint(URI url) {
        return new S3Endpoint(url, "us-east-1", Minio.USER, Minio.PASSWORD);
    }

    private Holdings collection(URI url) {
        return new Archive(endpoint(url).store("s3://" + bucket, folder), new Scratch(folder)).collection("c");
    }

    private void setVersioning(BucketVersioningStatus status) {
        s3.putBucketVersioning(put -> put.bucket(bucket).versioningConfiguration(to -> to.status(status)));
    }

    private List<String> versionsAndMarkers(String prefix) {
        ListObjectVersionsResponse all =
                s3.listObjectVersions(list -> list.bucket(bucket).prefix("c/" + prefix));
        return Stream.concat(
                        all.versions().stream().map(version -> version.key()),
                        all.deleteMarkers().stream().map(marker -> "marker " + marker.key()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Enabled", "Suspended"})
    void nothingStaysOfIncomingOrOfAReplacedFileButARepairLeavesItsVersion(String status) throws IOException {
        s3.createBucket(create -> create.bucket(bucket));
        Holdings holdings = collection(minio.url());
        Store store = holdings.store();
        store.put(custody.submitted(), new byte[1]);
        setVersioning(BucketVersioningStatus.ENABLED);
        for (String path : List.of(custody.table(), "warcs/a.gz", "warcs/a.gz.other")) {
            store.put(path, new byte[1]);
            store.delete(path);
            store.put(path, new byte[2]);
        }
        setVersioning(BucketVersioningStatus.fromValue(status));

        custody.end(store);
        new Step(store, holdings.log(), "revised", 0).logAndRemove(List.of(store.measure("warcs/a.gz")));

        assertThat(versionsAndMarkers("incoming/")).isEmpty();
        assertThat(versionsAndMarkers("warcs/"))
                .containsExactly("c/warcs/a.gz.other", "c/warcs/a.gz.other", "marker c/warcs/a.gz.other");
        assertThat(new Concerns(holdings).all()).isEmpty();
    }

    @Test
    void aLockedVersionIsReportedAndItsFileGoes() throws IOException {
        s3.createBucket(create -> create.bucket(bucket).objectLockEnabledForBucket(true));
        Holdings holdings = collection(minio.url());
        holdings.store().put(custody.submitted(), new byte[1]);
        s3.putObjectLegalHold(put -> put.bucket(bucket)
                .key("c/" + custody.submitted())
                .legalHold(hold -> hold.status(ObjectLockLegalHoldStatus.ON)));

        custody.end(holdings.store());

        assertThat(holdings.store().list(Custody.FOLDER)).isEmpty();
        assertThat(new Concerns(holdings).all())
                .singleElement()
                .satisfies(
                        concern -> assertThat(concern.cause()).contains("old versions", custody.submitted(), "WORM"));
        new Concerns(holdings).dismiss();
        assertThat(new Concerns(holdings).all()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withoutTheRightToListVersionsOnlyAVersionedBucketIsAskedAgain(boolean versioned) throws IOException {
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(exchange.getRequestMethod());
            if (versioned) {
                exchange.getResponseHeaders().add("x-amz-delete-marker", "true");
            }
            exchange.sendResponseHeaders(exchange.getRequestMethod().equals("DELETE") ? 204 : 403, -1);
            exchange.close();
        });
        server.start();
        try {
            Store store = collection(
                            URI.create("http://127.0.0.1:" + server.getAddress().getPort()))
                    .store();
            for (String path : List.of("a", "b")) {
                assertThat(store.purge(path).isPresent()).isEqualTo(versioned);
            }
        } finally {
            server.stop(0);
        }

        assertThat(String.join(" ", requests))
                .isEqualTo(versioned ? "GET GET DELETE GET DELETE" : "GET GET DELETE DELETE");
    }

    @Test
    void theVersionsOfASubmittedFileThatAnEarlierReleaseDeletedGoToo() throws IOException {
        s3.createBucket(create -> create.bucket(bucket));
        setVersioning(BucketVersioningStatus.ENABLED);
        Store store = collection(minio.url()).store();
        store.put(custody.submitted(), new byte[1]);
        store.delete(custody.submitted());

        custody.end(store);

        assertThat(versionsAndMarkers("incoming/")).isEmpty();
    }
}
