package org.warcline.system.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.dedupe.DedupeService;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Jvm;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Site;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Project;

/** A service signs in to Kafka with the libraries of its own image. */
@Tag("slow")
class KafkaOAuthTest {
    private static final String MODULE = "org.apache.kafka.common.security.oauthbearer.OAuthBearer";
    private static final String LISTENER = "listener.name.secure.oauthbearer.";

    private final String address = "127.0.0.1:" + Programs.freePort();

    @TempDir
    Path data;

    @Test
    void withATokenFromAnIssuer() throws Exception {
        try (FakeProvider issuer = new FakeProvider();
                Site tokens = new Site();
                Child broker = broker(
                        "-Dorg.apache.kafka.sasl.oauthbearer.allowed.urls=" + issuer.url() + "/keys",
                        MODULE + "ValidatorCallbackHandler",
                        "sasl.oauthbearer.jwks.endpoint.url=" + issuer.url() + "/keys",
                        "sasl.oauthbearer.expected.audience=warcline",
                        "sasl.oauthbearer.expected.issuer=" + issuer.url())) {
            String endpoint = tokens.put(
                    "/token",
                    "{\"access_token\":\"%s\"}"
                            .formatted(issuer.sign(issuer.claims().issueTime(Date.from(Instant.now())))));

            signIn(broker, Map.of(), """
                      sasl.login.callback.handler.class: %sLoginCallbackHandler
                      sasl.oauthbearer.token.endpoint.url: "%s"
                      sasl.oauthbearer.client.credentials.client.id: warcline
                      sasl.oauthbearer.client.credentials.client.secret: a-secret
                    """.formatted(MODULE, endpoint));

            assertThat(tokens.requests).anyMatch(request -> request.startsWith("POST /token"));
        }
    }

    @Test
    void withIamCredentialsAsAmazonMskAsks() throws Exception {
        try (Child broker = broker("-Xmx512m", MskTokenValidator.class.getName())) {
            signIn(
                    broker,
                    Map.of(
                            "AWS_REGION",
                            "eu-west-1",
                            "AWS_ACCESS_KEY_ID",
                            MskTokenValidator.ACCESS_KEY,
                            "AWS_SECRET_ACCESS_KEY",
                            "a-secret"),
                    "  sasl.login.callback.handler.class: software.amazon.msk.auth.iam.IAMOAuthBearerLoginCallbackHandler");
        }
    }

    private Child broker(String javaOption, String validator, String... settings) throws IOException {
        Stream<Object> usual = Stream.of(
                data.resolve("kafka"),
                "listeners=SECURE://" + address,
                "advertised.listeners=SECURE://" + address,
                "listener.security.protocol.map=SECURE:SASL_PLAINTEXT",
                "listener.name.secure.sasl.enabled.mechanisms=OAUTHBEARER",
                LISTENER + "sasl.jaas.config=" + MODULE + "LoginModule required;",
                LISTENER + "sasl.server.callback.handler.class=" + validator);
        return Child.java(
                Jvm.of(System.getProperty("java.class.path")),
                Map.of("JDK_JAVA_OPTIONS", javaOption),
                BrokerMain.class,
                Stream.concat(usual, Stream.of(settings)).toArray());
    }

    /** Returns when the service is ready, for which it needs Kafka. */
    private void signIn(Child broker, Map<String, String> environment, String clientSettings) throws IOException {
        broker.awaitOutput("Kafka is at (\\S+)");
        Files.writeString(data.resolve("warcline.yml"), """
                kafka.bootstrap-servers: "%s"
                kafka.client:
                  security.protocol: SASL_PLAINTEXT
                  sasl.mechanism: OAUTHBEARER
                  sasl.jaas.config: %sLoginModule required;
                %s
                """.formatted(address, MODULE, clientSettings));
        Path target = Project.ROOT.resolve("dedupe-service/target");
        Jvm image =
                Jvm.of(target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("libraries")));
        try (Child service = Child.java(image, environment, DedupeService.class, "--data=" + data, "--port=0")) {
            Server.awaitReady(service.awaitOutput("listening on (\\S+)"));
        }
    }
}
