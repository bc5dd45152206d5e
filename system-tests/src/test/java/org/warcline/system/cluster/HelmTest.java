package org.warcline.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.io.Closer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.warcline.archive.Software;
import org.warcline.archive.json.Json;
import org.warcline.convert.policy.PolicyReloader;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.SettingDefinition;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.ReleasedBuild;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Helm;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/** The chart against a real API server on loopback. There is no kubelet, so no pod runs. */
@Tag("slow")
class HelmTest {
    private static final Path S3 = Helm.CHART.resolve("ci/s3-values.yaml");
    private static final Path EVERYTHING = Helm.CHART.resolve("ci/everything-values.yaml");

    private final Closer processes = Closer.create();
    private final String token = UUID.randomUUID().toString();
    private final int port = Programs.freePort();

    @TempDir
    Path home;

    private HttpClient client;

    @AfterEach
    void killAll() throws IOException {
        processes.close();
    }

    private Child start(String program, String arguments) throws IOException {
        Child child = new Child(Stream.concat(
                        Stream.of(Programs.require(program)),
                        Stream.of(arguments.strip().split("\\s+")))
                .toList());
        processes.register(child::close);
        return child;
    }

    private void startApiServer() throws Exception {
        int etcd = Programs.freePort();
        start(
                "etcd",
                "--data-dir=%s/etcd --listen-client-urls=http://127.0.0.1:%s --advertise-client-urls=http://127.0.0.1:%2$s --listen-peer-urls=http://127.0.0.1:%s"
                        .formatted(home, etcd, Programs.freePort()));
        Files.writeString(home.resolve("tokens.csv"), token + ",test,test,system:masters\n");
        String key = Base64.getMimeEncoder()
                .encodeToString(KeyPairGenerator.getInstance("RSA")
                        .generateKeyPair()
                        .getPrivate()
                        .getEncoded());
        Files.writeString(
                home.resolve("accounts.key"), "-----BEGIN PRIVATE KEY-----\n" + key + "\n-----END PRIVATE KEY-----\n");
        start("kube-apiserver", """
                --etcd-servers=http://127.0.0.1:%2$s --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port=%3$s
                --endpoint-reconciler-type=none --cert-dir=%1$s --token-auth-file=%1$s/tokens.csv --authorization-mode=RBAC
                --service-account-key-file=%1$s/accounts.key --service-account-signing-key-file=%1$s/accounts.key
                --service-account-issuer=https://127.0.0.1 --service-cluster-ip-range=10.96.0.0/24
                """.formatted(home, etcd, port)).awaitOutput("(Serving securely).*");
        Files.writeString(home.resolve("kubeconfig"), """
                {apiVersion: v1, kind: Config, current-context: test, users: [{name: test, user: {token: "%s"}}],
                 clusters: [{name: test, cluster: {server: "https://127.0.0.1:%s", certificate-authority: apiserver.crt}}],
                 contexts: [{name: test, context: {cluster: test, user: test, namespace: archive}}]}
                """.formatted(token, port));
        Files.setPosixFilePermissions(home.resolve("kubeconfig"), PosixFilePermissions.fromString("rw-------"));
        KeyStore trusted = KeyStore.getInstance("PKCS12");
        trusted.load(null, null);
        trusted.setCertificateEntry(
                "test",
                CertificateFactory.getInstance("X.509")
                        .generateCertificate(
                                new ByteArrayInputStream(Files.readAllBytes(home.resolve("apiserver.crt")))));
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        client = HttpClient.newBuilder().sslContext(tls).build();
        Wait.until("the API server is ready", () -> api("/readyz", null).statusCode() == 200);
    }

    private HttpResponse<String> api(String path, Object body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + port + path))
                .headers("Authorization", "Bearer " + token, "Content-Type", "application/yaml");
        return client.send(
                (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body.toString()))).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private void prepare() throws Exception {
        assertThat(api(
                                "/api/v1/namespaces",
                                "metadata: {name: archive, labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/warn: restricted}}")
                        .statusCode())
                .isEqualTo(201);
        for (String kind : List.of("ServiceMonitor", "PrometheusRule")) {
            String plural = Ascii.toLowerCase(kind) + "s";
            api("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", """
                    metadata: {name: %s.monitoring.coreos.com}
                    spec: {group: monitoring.coreos.com, scope: Namespaced, names: {plural: %1$s, kind: %s},
                      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}
                    """.formatted(plural, kind));
            Wait.until(
                    kind + " is served",
                    () -> api("/apis/monitoring.coreos.com/v1", null).body().contains(plural));
        }
    }

    @Test
    void itInstallsAndUpgradesInARestrictedNamespaceWithNoWarning() throws Exception {
        Helm helm = new Helm(home);
        startApiServer();
        prepare();
        assertThat(helm.run("install", "warcline", Helm.CHART, "--values", S3)
                        .ok()
                        .err())
                .isEmpty();
        assertThat(helm.run("upgrade", "warcline", Helm.CHART, "--values", EVERYTHING)
                        .ok()
                        .err())
                .isEmpty();

        JsonNode index = Json.MAPPER.readTree(api("/apis/apps/v1/namespaces/archive/statefulsets/warcline-index", null)
                .body());
        assertThat(index.at("/spec/replicas").asInt()).isEqualTo(3);
        assertThat(api("/apis/monitoring.coreos.com/v1/namespaces/archive/prometheusrules/warcline", null)
                        .body())
                .contains("warcline_lag_seconds{namespace=\\\"archive\\\"");
        assertThat(helm.run(
                                "upgrade",
                                "warcline",
                                Helm.CHART,
                                "--values",
                                S3,
                                "--set",
                                "securityContext.allowPrivilegeEscalation=true")
                        .err())
                .as("the namespace does warn of a pod that is not restricted")
                .contains("would violate PodSecurity");
    }

    @ParameterizedTest
    @MethodSource(Pin.ALL)
    void theReleasedChartIsUpgradedWithItsOwnExampleValues(Pin pin) throws Exception {
        Path released = ReleasedBuild.of(pin).home().resolve("helm/warcline");
        Helm helm = new Helm(home);
        startApiServer();
        prepare();

        for (String example : List.of("s3", "everything")) {
            Path values = released.resolve("ci/" + example + "-values.yaml");
            // With this flag, Helm gives the new templates none of the new chart's defaults.
            for (String way : List.of("--values=" + values, "--reuse-values")) {
                helm.run("install", "warcline", released, "--values", values).ok();
                String before = "/warcline-index:"
                        + Pin.readYaml(released.resolve("Chart.yaml"))
                                .get("appVersion")
                                .asText();
                assertThat(helm.run("upgrade", "warcline", Helm.CHART, way).ok().err())
                        .isEmpty();
                assertThat(api("/apis/apps/v1/namespaces/archive/statefulsets/warcline-index", null)
                                .body())
                        .as("the pods get a new image, or else none would be replaced")
                        .contains("/warcline-index:" + Software.VERSION)
                        .doesNotContain(before);
                assertThat(helm.run("get", "hooks", "warcline").ok().out()).contains("warcline-doctor");
                helm.run("uninstall", "warcline").ok();
            }
        }
    }

    @Test
    void aValueThatIsUnknownOrMissingStopsTheRendering() throws IOException {
        Map<String, String> messages = Map.of(
                "index.replica=2",
                "replica",
                "colour=red",
                "colour",
                "settings.prot=1",
                "prot",
                "tokens.existingSecret=",
                "tokens.existingSecret is not set",
                "archive.existingClaim=a",
                "Set either");
        for (Map.Entry<String, String> wrong : messages.entrySet()) {
            assertThat(new Helm(home)
                            .run("template", Helm.CHART, "--values", S3, "--set", wrong.getKey())
                            .expect(1)
                            .err())
                    .contains(wrong.getValue());
        }
    }

    @Test
    void theServicesTakeEveryExampleAndTheSchemaEverySettingThatIsNoSecret() throws IOException {
        for (Path values : List.of(S3, EVERYTHING)) {
            new Helm(home)
                    .run("lint", "--strict", Helm.CHART, "--values", values)
                    .ok();
            for (Map.Entry<String, JsonNode> file : new Helm(home)
                    .render("--values", values)
                    .get("ConfigMap/warcline")
                    .get("data")
                    .properties()) {
                Files.writeString(home.resolve(file.getKey()), file.getValue().asText());
            }
            Map<String, String> secrets = new HashMap<>(Map.of(
                    "WARCLINE_S3_ACCESS_KEY",
                    "a",
                    "WARCLINE_S3_SECRET_KEY",
                    "s",
                    "WARCLINE_INDEX_ADVERTISED_HOST",
                    "127.0.0.1"));
            for (JsonNode variable : new Helm(home)
                    .render("--values", values)
                    .get("StatefulSet/warcline-index")
                    .at("/spec/template/spec/containers/0/env")) {
                if (variable.at("/valueFrom/secretKeyRef").isObject()) {
                    secrets.put(
                            variable.get("name").asText(),
                            variable.at("/valueFrom/secretKeyRef").toString().replaceAll("\\W", ""));
                }
            }
            assertThat(new PolicyReloader(
                                    LoadedSettings.parse(List.of("--data=" + home, "--kafka.tls.ca-file="), secrets)
                                            .settings())
                            .current()
                            .rules())
                    .isNotEmpty();
        }
        String allowed = Json.MAPPER
                .readTree(Helm.CHART.resolve("values.schema.json").toFile())
                .at("/properties/settings/propertyNames/pattern")
                .asText();
        assertThat(SettingDefinition.ALL.stream()
                        .map(setting -> setting.label().replace("NAME", "name"))
                        .filter(key -> !key.matches(allowed)))
                .allMatch(
                        key -> key.matches(
                                "data|archive|work|host|port|(s3|kafka|services)\\..*|index\\.(replicas|advertised-host)|.*(token|password|secret).*"));
    }
}
