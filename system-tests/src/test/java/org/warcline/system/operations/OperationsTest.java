package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.events.Bus;
import org.warcline.events.Channel;
import org.warcline.events.Cluster;
import org.warcline.platform.ServiceRuntime;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.system.fixture.Deployment;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** A deployment with tokens, as an operator sees it. */
class OperationsTest {
    private static final String[] READ = {"Authorization", "Bearer read-token"};

    @TempDir
    static Path data;

    private static Deployment deployment;
    private static Server server;

    @BeforeAll
    static void start() throws IOException {
        deployment = new Deployment(data);
        server = deployment.start("tokens: {read: read-token, write: write-token}\nwatch.folders.watched: "
                + Files.createDirectory(data.resolve("crawls")));
        for (String name : List.of("embargoed", "shown")) {
            Shelf shelf = server.collection(name);
            String page = "<html><title>%s</title>The tide is out. %s".formatted(name, payload(1, 2000));
            shelf.run(
                            "ingest",
                            "--token",
                            "write-token",
                            shelf.save(gzip(
                                            Rec.response("http://example.org/", page),
                                            Rec.response("http://example.org/again", page)))
                                    .get(0))
                    .ok();
        }
    }

    @AfterAll
    static void stop() {
        deployment.close();
    }

    private static void publish(boolean open) throws IOException {
        server.collection("shown")
                .run("collections", open ? "--public" : "--no-public", "--token", "write-token")
                .ok();
    }

    /** Each as its method and its path, for one collection. The server's router makes the list. */
    private static List<String[]> routes(String collection) throws IOException {
        String submission =
                server.collection(collection).holdings().receipts().ids().get(0);
        List<String[]> routes = new ArrayList<>();
        for (Map.Entry<String, JsonNode> path : Http.get(server.url() + "/openapi.json", READ)
                .json()
                .get("paths")
                .properties()) {
            String filled = path.getKey()
                    .replace("{collection}", collection)
                    .replaceAll("\\{(id|submission)}", submission)
                    .replaceAll("\\{\\w+}", "0");
            path.getValue()
                    .fieldNames()
                    .forEachRemaining(method -> routes.add(new String[] {Ascii.toUpperCase(method), filled}));
        }
        routes.removeIf(route -> route[1].matches("/health/.*|/assets/.*|/login.*|/logout"));
        assertThat(routes).hasSizeGreaterThan(35);
        return routes;
    }

    @Test
    void everyRouteButTheProbesAndTheSignInPagesRefusesAMissingOrWrongToken() throws IOException {
        publish(false);
        for (String[] route : routes("embargoed")) {
            // A hub has no token. The path of its callback is the secret.
            int refusal = route[1].startsWith("/websub/callback/") ? 404 : 401;
            for (String[] headers :
                    List.of(new String[0], new String[] {"Authorization", "Bearer wrong"}, new String[] {
                        "Authorization", "Basic dTp3cm9uZw=="
                    })) {
                assertThat(Http.send(route[0], server.url() + route[1] + "?url=example.org", "", headers)
                                .status())
                        .as("%s %s", route[0], route[1])
                        .isEqualTo(refusal);
            }
            if (route[0].equals("POST") && !route[1].matches(".*/export|/oai|/websub/.*")) {
                assertThat(Http.send("POST", server.url() + route[1], "", READ).status())
                        .as(route[1])
                        .isEqualTo(403);
            }
        }
        assertThat(Http.get(server.url() + "/health/liveness").status()).isEqualTo(200);
    }

    @Test
    void aPublicCollectionIsReadWithoutATokenAndNoRouteTellsOfAPrivateOne() throws IOException {
        publish(true);
        Shelf shown = server.collection("shown");
        assertThat(shown.get("http://example.org/again")).contains("The tide is out");
        assertThat(shown.fetch(Line.parseAll(Http.get(server.url() + "/cdx/shown?url=example.org")
                                .body())
                        .get(0)))
                .contains("<title>shown");
        assertThat(Http.get(server.url() + "/api/search?q=tide").json().findValuesAsText("collection"))
                .containsExactly("shown");
        assertThat(Http.get(server.url() + "/api/search?q=tide", READ).json().get("hits"))
                .hasSize(2);
        assertThat(Http.get(server.url() + "/api/search?q=tide&collection=embargoed")
                        .status())
                .isEqualTo(401);
        assertThat(shown.run("status").expect(1).err()).contains("token");
        for (String[] route : routes("embargoed")) {
            Http reply =
                    Http.send(route[0], server.url() + route[1] + (route[1].endsWith("search") ? "?q=tide" : ""), "");
            assertThat(reply.body()).as(route[1]).doesNotContain("embargoed", data.toString());
            assertThat(reply.status())
                    .as(route[1])
                    .matches(status -> !route[1].contains("embargoed")
                            || status == 401
                            || route[1].startsWith("/websub/callback/"));
        }
        publish(false);
        assertThat(Http.get(server.url() + "/cdx/shown?url=example.org").status())
                .isEqualTo(401);
    }

    @Test
    void everyMetricThatAnAlertOrTheDashboardNamesIsExported() throws IOException {
        String named = read(Project.ROOT.resolve("helm/warcline/files/alerts.yaml"))
                + read(Project.ROOT.resolve("helm/warcline/files/dashboard.json"));
        // Prometheus itself makes "up".
        Set<String> metrics = Pattern.compile("(\\w+)\\{(OURS|namespace)")
                .matcher(named)
                .results()
                .map(found -> found.group(1))
                .filter(name -> !name.equals("up"))
                .collect(Collectors.toSet());
        assertThat(metrics).hasSizeGreaterThan(12);
        for (String metric : metrics) {
            Wait.until(
                    metric + " is exported",
                    () -> Http.get(server.url() + "/prometheus", READ)
                            .body()
                            .lines()
                            .anyMatch(line -> line.matches(metric + "[ {].*")));
        }
        assertThat(Http.get(server.url() + "/prometheus", READ).body())
                .contains(
                        "warcline_records_total 4.0",
                        "warcline_revisits_total 2.0",
                        "warcline_conversions_total 2.0",
                        "warcline_lag_seconds{group=\"convert\"}",
                        "kind=\"unconverted\"")
                .doesNotContain("warcline_saved_bytes_total 0.0");
    }

    @Test
    void anUploadIsPutOffWhileTheBacklogOrTheDiskIsPastItsLimit(@TempDir Path folder) throws IOException {
        // With no dedupe-service, what is accepted stays in the backlog.
        LoadedSettings settings = LoadedSettings.load(
                Map.of(
                        "data",
                        folder.toString(),
                        "port",
                        "0",
                        "kafka.bootstrap-servers",
                        server.kafka(),
                        "kafka.topic-prefix",
                        deployment.prefix + "b"),
                Map.of());
        for (LoadedSettings limited : List.of(
                settings.with(Map.of("ingest.max-backlog", "1")),
                settings.with(Map.of("ingest.min-free-space", "900000 TB")))) {
            try (ServiceRuntime ingest = ServiceRuntime.start(limited, new ProcessRole(List.of("ingest"), false))) {
                Http refusal = Wait.forValue(
                        "a 503",
                        () -> Optional.of(Http.send(
                                        "POST",
                                        ingest.url() + "/api/collections/c/submissions?name=a",
                                        gzip(Rec.warcinfo())))
                                .filter(reply -> reply.status() == 503)
                                .orElse(null));
                assertThat(refusal.body())
                        .contains(
                                limited.settings().ingest().maxBacklog() == 1
                                        ? "ingest.max-backlog"
                                        : "ingest.min-free-space");
                assertThat(Integer.parseInt(refusal.header("Retry-After"))).isPositive();
            }
        }
    }

    @Test
    void topicsAreMadeAsTheyShouldBeAndAChangedPartitionCountIsRefused() throws Exception {
        String prefix = deployment.prefix + "c";
        Function<Integer, Bus> bus = partitions -> new Bus(
                new Bus.Config(new Cluster(Cluster.at(server.kafka()).client(), prefix, partitions, 1), data, "test"));
        try (Bus first = bus.apply(3);
                Bus other = bus.apply(4);
                Admin admin = Admin.create(Map.of("bootstrap.servers", server.kafka()))) {
            assertThat(first.partitions(Channel.CAPTURES)).isEqualTo(3);
            for (Map.Entry<String, String> kept : Map.of(
                            "state", "compact -1", "captures", "delete -1", "records", "delete 86400000")
                    .entrySet()) {
                ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, prefix + "." + kept.getKey());
                Config config =
                        admin.describeConfigs(List.of(topic)).all().get().get(topic);
                assertThat(config.get("cleanup.policy").value() + " "
                                + config.get("retention.ms").value())
                        .isEqualTo(kept.getValue());
            }
            assertThatThrownBy(other::incarnation)
                    .hasMessageContainingAll(
                            "kafka.partitions is 4, and the topics have 3", "made again from the archive");
            admin.createPartitions(Map.of(prefix + ".archived", NewPartitions.increaseTo(5)))
                    .all()
                    .get();
            assertThatThrownBy(() -> Wait.until("it is noticed", first::hasLostTopics))
                    .hasMessageContaining("archived has 5 partitions, and others have 3");
        }
    }

    @Test
    void aVisitorIsNotToldThePathOfALostFile(@TempDir Path folder) throws IOException {
        try (Deployment own = new Deployment(folder)) {
            Shelf shelf =
                    own.start("tokens: {read: read-token, write: write-token}").collection("lost");
            shelf.run(
                            "ingest",
                            "--no-derive",
                            "--token",
                            "write-token",
                            shelf.save(gzip(Rec.response("http://example.org/", "Gone.")))
                                    .get(0))
                    .ok();
            shelf.run("collections", "--public", "--token", "write-token").ok();
            Files.delete(shelf.files("warcs").get(0));
            String page = shelf.route("web") + "/20240305101500id_/http://example.org/";

            Http visitor = Http.get(page);

            assertThat(visitor.status()).isEqualTo(500);
            assertThat(visitor.body()).contains("tell the archive's staff").doesNotContain(folder.toString());
            assertThat(Http.get(page, READ).body()).contains(folder.toString());
        }
    }
}
