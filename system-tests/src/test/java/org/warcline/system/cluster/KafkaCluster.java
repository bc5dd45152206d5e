package org.warcline.system.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.warcline.platform.settings.loading.KafkaClusterConfig;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Programs;

/** A broker as a process, with TLS and SCRAM on a port that outlasts a restart. */
final class KafkaCluster implements Closeable {
    static final String PASSWORD = "kafka \"pass\\word\"";

    final String address = "127.0.0.1:" + Programs.freePort();
    private final Path folder;
    private Child process;

    KafkaCluster(Path folder) throws Exception {
        this.folder = Files.createDirectories(folder);
        keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-ext", "san=ip:127.0.0.1");
        keytool("-exportcert", "-rfc", "-file", folder.resolve("ca.crt").toString());
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", start()))) {
            admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(
                            "warcline", new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), PASSWORD)))
                    .all()
                    .get();
        }
    }

    private void keytool(String... arguments) throws IOException {
        Stream<String> command = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                folder.resolve("keys.p12").toString(),
                "-storepass",
                "test-store");
        try (Child keytool =
                new Child(Stream.concat(command, Stream.of(arguments)).toList())) {
            keytool.finish().ok();
        }
    }

    /** Returns the address of its plain listener, which no service is told of. */
    String start() throws IOException {
        process = Child.java(
                BrokerMain.class,
                folder.resolve("logs"),
                "listeners=SECURE://" + address,
                "advertised.listeners=SECURE://" + address,
                "listener.security.protocol.map=SECURE:SASL_SSL",
                "listener.name.secure.sasl.enabled.mechanisms=SCRAM-SHA-512",
                "listener.name.secure.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;",
                "ssl.keystore.type=PKCS12",
                "ssl.keystore.location=" + folder.resolve("keys.p12"),
                "ssl.keystore.password=test-store");
        return process.awaitOutput("Kafka is at (\\S+)");
    }

    String authority() throws IOException {
        return Files.readString(folder.resolve("ca.crt"));
    }

    Map<String, Object> client() {
        return new HashMap<>(KafkaClusterConfig.of(LoadedSettings.load(
                                Map.of(
                                        "kafka.bootstrap-servers",
                                        address,
                                        "kafka.tls.ca-file",
                                        folder.resolve("ca.crt").toString(),
                                        "kafka.sasl.user",
                                        "warcline",
                                        "kafka.sasl.password",
                                        PASSWORD),
                                Map.of())
                        .settings()
                        .kafka())
                .client());
    }

    long pid() {
        return process.pid();
    }

    @Override
    public void close() throws IOException {
        process.close();
    }
}
