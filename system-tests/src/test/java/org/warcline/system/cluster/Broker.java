package org.warcline.system.cluster;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.warcline.system.fixture.Child;
import org.warcline.warc.fixture.Programs;

/** One node of a {@link KafkaCluster}: a stock Kafka process that is both a broker and a controller. */
final class Broker implements Closeable {
    final int id;
    final int controllerPort = Programs.freePort();

    private final Path folder;
    private final String clusterId;

    /** By the name of a listener. Its clients are told the proxy's address, so that they can be cut off. */
    private final Map<String, TcpProxy> proxies = new LinkedHashMap<>();

    private Child process;

    Broker(int id, Path folder, String clusterId, List<String> listeners) throws IOException {
        this.id = id;
        this.folder = Files.createDirectories(folder);
        this.clusterId = clusterId;
        for (String listener : listeners) {
            proxies.put(listener, new TcpProxy(Programs.freePort()));
        }
    }

    void configure(Map<String, String> shared) throws IOException {
        Properties settings = new Properties();
        settings.putAll(shared);
        settings.put("node.id", "" + id);
        settings.put("log.dirs", logs().toString());
        settings.put(
                "listeners",
                listeners(proxy -> "127.0.0.1:" + proxy.ports.get(0)) + ",CONTROLLER://127.0.0.1:" + controllerPort);
        settings.put("advertised.listeners", listeners(TcpProxy::address));
        try (Writer file = Files.newBufferedWriter(folder.resolve("server.properties"))) {
            settings.store(file, null);
        }
    }

    private String listeners(Function<TcpProxy, String> address) {
        return proxies.entrySet().stream()
                .map(listener -> listener.getKey() + "://" + address.apply(listener.getValue()))
                .collect(Collectors.joining(","));
    }

    private Path logs() {
        return folder.resolve("logs");
    }

    void start() throws Exception {
        if (!Files.exists(logs())) {
            new Formatter()
                    .setNodeId(id)
                    .setClusterId(clusterId)
                    .addDirectory(logs().toString())
                    .setMetadataLogDirectory(logs().toString())
                    .setControllerListenerName("CONTROLLER")
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .run();
        }
        process = Child.java(kafka.Kafka.class, folder.resolve("server.properties"));
    }

    void loseDisk() throws IOException {
        MoreFiles.deleteRecursively(logs(), RecursiveDeleteOption.ALLOW_INSECURE);
    }

    TcpProxy proxy(String listener) {
        return proxies.get(listener);
    }

    /** All ways to it, but for the controllers' own. */
    List<TcpProxy> proxies() {
        return List.copyOf(proxies.values());
    }

    Child process() {
        return process;
    }

    @Override
    public void close() throws IOException {
        for (TcpProxy proxy : proxies.values()) {
            proxy.close();
        }
        if (process != null) {
            process.close();
        }
    }
}
