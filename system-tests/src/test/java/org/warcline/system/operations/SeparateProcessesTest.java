package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Closer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.convert.ConvertService;
import org.warcline.dedupe.DedupeService;
import org.warcline.events.Topic;
import org.warcline.index.IndexService;
import org.warcline.ingest.IngestService;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Wait;

/** A broker and the four services, as five processes that share only topics and the archive. */
@Tag("slow")
class SeparateProcessesTest {
    private final Closer processes = Closer.create();

    @TempDir
    Path data;

    private String kafka;

    @AfterEach
    void killAll() throws IOException {
        processes.close();
    }

    private Child start(Class<?> main, Object... arguments) throws IOException {
        Child child = Child.java(main, arguments);
        processes.register(child::close);
        return child;
    }

    private Child service(Class<?> main) throws IOException {
        return start(
                main,
                "--data=" + data,
                "--work=work-" + main.getSimpleName(),
                "--port=0",
                "--kafka.bootstrap-servers=" + kafka,
                "--kafka.partitions=3");
    }

    private static String awaitReady(Child service) {
        String url = service.awaitOutput("listening on (\\S+)");
        Server.awaitReady(url);
        return url;
    }

    @Test
    void filesThatArriveWhileDedupeIsDownAreArchivedAndIndexedWhenItIsBack() throws Exception {
        kafka = start(BrokerMain.class, data.resolve("kafka")).awaitOutput("Kafka is at (\\S+)");
        List<Child> services = List.of(
                service(IngestService.class),
                service(DedupeService.class),
                service(ConvertService.class),
                service(IndexService.class));
        List<String> urls =
                services.stream().map(SeparateProcessesTest::awaitReady).toList();
        String submissions = urls.get(0) + "/api/collections/default/submissions";
        Shelf atIndex = new Server(data, urls.get(3), kafka).collection("default");
        List<Path> files =
                List.of(Project.SAMPLES.resolve("harbour-1.warc.gz"), Project.SAMPLES.resolve("harbour-2.warc.gz"));
        Wait.until(
                "the index can be asked",
                () -> Http.get(urls.get(3) + "/api/collections/default/index")
                        .json()
                        .get("ready")
                        .asBoolean());

        services.get(1).stop();
        List<String> ids = new ArrayList<>();
        for (Path file : files) {
            ids.add(Http.send("POST", submissions + "?name=" + file.getFileName(), Octs.read(file))
                    .json()
                    .at("/receipt/accepted/id")
                    .asText());
        }
        Wait.until(
                "the records wait at the election",
                () -> atIndex.run("status", "--json")
                                .ok()
                                .json()
                                .at("/lag/election")
                                .asInt()
                        == 38);
        assertThat(atIndex.cdx()).isEmpty();
        assertThat(atIndex.files("warcs")).isEmpty();
        assertThat(Http.get(urls.get(0) + "/cdx/default?url=x").status())
                .as("ingest-service has no index routes")
                .isEqualTo(404);

        service(DedupeService.class);
        for (String id : ids) {
            Wait.until(
                    "it is derived",
                    () -> Http.get(submissions + "/" + id).json().has("derived")
                            && !Http.get(submissions + "/" + id)
                                    .json()
                                    .get("inCustody")
                                    .asBoolean());
            Wait.until(
                    "it is indexed",
                    () -> Http.get(urls.get(3) + "/api/collections/default/index/" + id)
                            .json()
                            .get("indexed")
                            .asBoolean());
        }

        assertThat(atIndex.cdx())
                .hasSize(18)
                .doesNotHaveDuplicates()
                .filteredOn(Line::isRevisit)
                .hasSize(7);
        assertThat(atIndex.files("derived")).hasSize(2);
        atIndex.assertWhole(files);

        try (Admin admin = Admin.create(Map.of("bootstrap.servers", kafka))) {
            admin.deleteTopics(List.of(Topic.STATE.name())).all().get();
        }
        Wait.until(
                "the loss of Kafka's state calls for a restart",
                () -> Http.get(urls.get(3) + "/health/liveness").status() == 503);
    }
}
