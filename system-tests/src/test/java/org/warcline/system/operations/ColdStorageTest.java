package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Failures;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.OfflineFileException;
import org.warcline.archive.store.Store;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

class ColdStorageTest {
    private static final String BODY = Octs.payload(1, 2000);

    private final Set<String> cold = ConcurrentHashMap.newKeySet();

    /** As the S3 user guide has it under "Working with archived objects": they are listed and described, but cannot be read. */
    private Store tiered(Store store) {
        return Reflection.newProxy(Store.class, (proxy, method, arguments) -> {
            if (Set.of("open", "read", "measure").contains(method.getName())
                    && cold.stream().anyMatch(((String) arguments[0])::endsWith)) {
                throw new OfflineFileException((String) arguments[0]);
            }
            try {
                Object result = method.getName().equals("blamesFile")
                        ? Failures.isDamage((IOException) arguments[0])
                        : method.invoke(store, arguments);
                return result instanceof Store part ? tiered(part) : result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    @Test
    void lookupsNewCrawlsAndChecksGoOnAndReplaySaysThatTheFileIsOffline(@TempDir Path data) throws IOException {
        try (Deployment deployment = new Deployment(data)) {
            Shelf shelf = deployment
                    .start("fixity.interval: 2 s", tiered(new FolderStore(data.resolve("archive"))))
                    .collection("default");
            shelf.ingest(Octs.gzip(Rec.response("http://example.org/old", BODY)))
                    .ok();
            cold.add(shelf.cdx().get(0).file());

            Http replay = Http.get(shelf.route("web") + "/20240305101500id_/http://example.org/old");
            assertThat(replay.status()).isEqualTo(503);
            assertThat(replay.body()).contains("is offline in an archive tier").doesNotContain("verify");
            assertThat(shelf.run("get", "example.org/old").expect(1).err()).contains("offline");
            assertThat(Http.get(shelf.route("dedupe") + "/api/records/" + Octs.sha1(BODY))
                            .status())
                    .as("a crawler is told to keep its payload")
                    .isEqualTo(404);

            shelf.ingest(Octs.gzip(Rec.response("http://example.org/new", BODY)))
                    .ok();
            assertThat(shelf.cdx()).hasSize(2);
            assertThat(shelf.get("http://example.org/new")).isEqualTo(BODY);
            assertThat(shelf.run("verify").ok().out())
                    .contains("Not checked: 1 file offline")
                    .doesNotContain("is whole");
            Wait.until(
                    "a scheduled check has skipped it",
                    () -> shelf.run("report", "--json")
                                    .json()
                                    .at("/0/total/fixity/offlineFiles")
                                    .asLong()
                            > 0);
            assertThat(shelf.run("status", "--failed", "--json").json()).isEmpty();
        }
    }
}
