package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.dedupe.DedupeService;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Jvm;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Wait;

@Tag("slow")
class KafkaOAuthTest {
    @Test
    void aServiceSignsInToKafkaWithItsOwnLibraries(@TempDir Path data) throws Exception {
        String address = "127.0.0.1:" + Programs.freePort();
        String module = "org.apache.kafka.common.security.oauthbearer.OAuthBearer";
        String listener = "listener.name.secure.oauthbearer.";
        try (FakeProvider issuer = new FakeProvider();
                Site tokens = new Site();
                Child broker = Child.java(
                        Jvm.of(System.getProperty("java.class.path")),
                        Map.of(
                                "JDK_JAVA_OPTIONS",
                                "-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=" + issuer.url() + "/keys"),
                        BrokerMain.class,
                        data.resolve("kafka"),
                        "listeners=SECURE://" + address,
                        "advertised.listeners=SECURE://" + address,
                        "listener.security.protocol.map=SECURE:SASL_PLAINTEXT",
                        "listener.name.secure.sasl.enabled.mechanisms=OAUTHBEARER",
                        listener + "sasl.jaas.config=" + module + "LoginModule required;",
                        listener + "sasl.server.callback.handler.class=" + module + "ValidatorCallbackHandler",
                        "sasl.oauthbearer.jwks.endpoint.url=" + issuer.url() + "/keys",
                        "sasl.oauthbearer.expected.audience=warcline",
                        "sasl.oauthbearer.expected.issuer=" + issuer.url())) {
            String endpoint = tokens.put(
                    "/token",
                    "{\"access_token\":\"%s\"}"
                            .formatted(issuer.sign(issuer.claims().issueTime(Date.from(Instant.now())))));
            broker.awaitOutput("Kafka is at (\\S+)");
            Files.writeString(data.resolve("warcline.yml"), """
kafka.bootstrap-servers: "%s"
kafka.client:
  security.protocol: SASL_PLAINTEXT
  sasl.mechanism: OAUTHBEARER
  sasl.jaas.config: %sLoginModule required;
  sasl.login.callback.handler.class: %2$sLoginCallbackHandler
  sasl.oauthbearer.token.endpoint.url: "%s"
  sasl.oauthbearer.client.credentials.client.id: warcline
  sasl.oauthbearer.client.credentials.client.secret: a-secret
""".formatted(address, module, endpoint));
            Path target = Project.ROOT.resolve("dedupe-service/target");
            int port = Programs.freePort();
            try (Child service = Child.java(
                    Jvm.of(target.resolve("classes")
                            + File.pathSeparator
                            + Files.readString(target.resolve("libraries"))),
                    Map.of(),
                    DedupeService.class,
                    "--data=" + data,
                    "--port=" + port)) {
                service.awaitOutput("(listening on).*");
                Wait.until(
                        "it has reached Kafka",
                        () -> Http.get("http://127.0.0.1:" + port + "/health/readiness")
                                        .status()
                                == 200);
                assertThat(tokens.requests).anyMatch(request -> request.startsWith("POST /token"));
            }
        }
    }
}
