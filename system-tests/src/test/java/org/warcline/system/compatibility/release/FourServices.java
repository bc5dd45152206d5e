package org.warcline.system.compatibility.release;

import com.google.common.io.Closer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.warcline.system.fixture.BrokerMain;
import org.warcline.system.fixture.Child;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.warc.fixture.Programs;

/** A broker, and each service as a process that keeps its port and its state when another build replaces it. */
public final class FourServices implements Closeable {
    private static final Map<String, String> MAIN_CLASSES = Map.of(
            "ingest", "org.warcline.ingest.IngestService",
            "dedupe", "org.warcline.dedupe.DedupeService",
            "convert", "org.warcline.convert.ConvertService",
            "index", "org.warcline.index.IndexService");

    private final Closer processes = Closer.create();
    private final Map<String, Child> running = new HashMap<>();
    private final Map<String, Integer> ports = new HashMap<>();
    private final Path data;
    private String kafka = "";

    public FourServices(Path data) {
        this.data = data;
        MAIN_CLASSES.keySet().forEach(service -> ports.put(service, Programs.freePort()));
    }

    public void startAll(Build build) throws IOException {
        Child broker = Child.java(BrokerMain.class, data.resolve("kafka"));
        processes.register(broker::close);
        kafka = broker.awaitOutput("Kafka is at (\\S+)");
        for (String service : MAIN_CLASSES.keySet()) {
            start(service, build);
        }
        MAIN_CLASSES.keySet().forEach(this::awaitReady);
    }

    public void stop(String service) throws IOException {
        running.get(service).stop();
    }

    public void replace(String service, Build build) throws IOException {
        stop(service);
        start(service, build);
        awaitReady(service);
    }

    private void start(String service, Build build) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--data=" + data,
                "--work=work-" + service,
                "--port=" + ports.get(service),
                "--kafka.bootstrap-servers=" + kafka));
        if (service.equals("index")) {
            Stream.of("ingest", "dedupe", "convert")
                    .forEach(other -> arguments.add("--services." + other + "=" + url(other)));
        }
        Child process = build.start(MAIN_CLASSES.get(service), arguments.toArray());
        processes.register(process::close);
        running.put(service, process);
    }

    private void awaitReady(String service) {
        Server.awaitReady(running.get(service).awaitOutput("listening on (\\S+)"));
    }

    /** The one entry point. */
    public String url() {
        return url("index");
    }

    public String url(String service) {
        return "http://127.0.0.1:" + ports.get(service);
    }

    public Run run(Build build, String... arguments) throws IOException {
        return build.run(Stream.concat(Stream.of(arguments), Stream.of("--server", url()))
                .toArray());
    }

    @Override
    public void close() throws IOException {
        processes.close();
    }
}
