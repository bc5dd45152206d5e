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
import org.warcline.platform.config.LoadedSettings;
import org.warcline.platform.config.ProcessRole;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;

class GatewayStreamTest {
    @Test
    void passesOnRepliesOfOnePieceAndOfMany(@TempDir Path data) throws IOException {
        Shelf shelf = Server.shared().newCollection();
        String file = Readers.fileOf(Octs.payload(1, 500_000));
        shelf.ingest(file).ok();
        String id = Octs.hex("SHA-256", file);
        LoadedSettings settings = LoadedSettings.load(
                Map.of(
                        "data", data.toString(),
                        "port", "0",
                        "kafka.bootstrap-servers", shelf.server().kafka(),
                        "kafka.topic-prefix", "t" + UUID.randomUUID(),
                        "services.ingest", shelf.server().url()),
                Map.of());

        try (ServiceRuntime gateway = ServiceRuntime.start(settings, new ProcessRole(List.of("index"), true))) {
            String collection = gateway.url() + "/api/collections/" + shelf.name();

            assertThat(Http.get(collection + "/submissions/" + id).json().findValuesAsText("id"))
                    .contains(id);
            assertThat(Http.get(collection + "/restore/" + id).body().equals(file))
                    .as("it is whole")
                    .isTrue();
        }
    }
}
