package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.platform.ServiceRuntime;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Programs;

class GatewayStreamTest {

    @TempDir
    Path data;

    private ServiceRuntime gateway(String ingestUrl) throws IOException {
        LoadedSettings settings = LoadedSettings.load(
                Map.of(
                        "data",
                        data.toString(),
                        "port",
                        "0",
                        "kafka.bootstrap-servers",
                        Server.shared().kafka(),
                        "kafka.topic-prefix",
                        "t" + UUID.randomUUID(),
                        "services.ingest",
                        ingestUrl),
                Map.of());
        return ServiceRuntime.start(settings, new ProcessRole(List.of("index"), true));
    }

    @Test
    void passesOnRequestsAndRepliesThatAreLargerThanItsBuffers() throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String file = Readers.fileOf(Octs.payload(1, 30_000_000));
        String id = Octs.hex("SHA-256", file);
        try (ServiceRuntime gateway = gateway(shelf.server().url())) {
            String collection = gateway.url() + "/api/collections/" + shelf.name();

            Http submitted = Http.send(
                    "POST",
                    collection + "/submissions?derive=false&name=a%20b.warc.gz",
                    file,
                    "Origin",
                    gateway.url().toString(),
                    "Content-Type",
                    "application/x-www-form-urlencoded");

            assertThat(submitted.status()).as(submitted.body()).isEqualTo(201);
            assertThat(submitted.header("Location")).endsWith("/submissions/" + id);
            assertThat(Http.get(collection + "/submissions/" + id).json().findValuesAsText("name"))
                    .contains("a b.warc.gz");
            assertThat(Http.get(collection + "/restore/" + id).body().equals(file))
                    .as("it is whole")
                    .isTrue();
            assertThat(Http.get(collection + "/submissions/none")
                            .json()
                            .get("message")
                            .asText())
                    .contains("no submission");
            assertThat(Http.send("POST", collection + "/submissions?name=a.warc.gz", "")
                            .status())
                    .isEqualTo(422);
            assertThat(Http.send("POST", collection + "/verify", "").body()).contains("set services.dedupe");
        }
    }

    @Test
    void saysWhichServiceDoesNotAnswer() throws IOException {
        try (ServiceRuntime gateway = gateway("http://127.0.0.1:" + Programs.freePort())) {
            Http reply = Http.get(gateway.url() + "/api/collections/any/submissions");

            assertThat(reply.status()).isEqualTo(503);
            assertThat(reply.header("Retry-After")).isEqualTo("2");
            assertThat(reply.body()).contains("services.ingest does not answer");
        }
    }
}
