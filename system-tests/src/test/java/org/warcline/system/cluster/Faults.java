package org.warcline.system.cluster;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Wait;

/** Does one harm at a time to a {@link Release}, and mends it again. */
final class Faults {
    /** Past Warcline's session and transaction timeouts of 10 s, and the brokers' session of 9 s. */
    private static final Duration LONG_ENOUGH = Duration.ofSeconds(15);

    /** S3's clients give up after 30 s. */
    private static final Duration LONG_ENOUGH_FOR_S3 = Duration.ofSeconds(35);

    /** @param harm takes the number of the round, which chooses among the replicas */
    record Fault(String name, Harm harm) {}

    interface Harm {
        void cause(int round) throws Exception;
    }

    private final Release release;
    private final Runnable awaitProgress;

    /** @param awaitProgress returns when a new file has gone through the pipeline */
    Faults(Release release, Runnable awaitProgress) {
        this.release = release;
        this.awaitProgress = awaitProgress;
    }

    /** The short soak takes the first few, so they are of different kinds. */
    List<Fault> all() {
        return List.of(
                new Fault("broker lost with its disk", round -> killBroker(broker(round), true)),
                cutOffKafka("index"),
                kill("dedupe"),
                isolate("dedupe"),
                freeze("ingest"),
                new Fault("S3 frozen", round -> freeze(release.s3.pid(), LONG_ENOUGH_FOR_S3)),
                kill("convert"),
                new Fault("broker cut off", round -> cut(broker(round + 1).proxies(), LONG_ENOUGH_FOR_S3)),
                cutOffS3("index"),
                cutOffKafka("ingest"),
                freeze("dedupe"),
                new Fault("broker killed", round -> killBroker(broker(round + 2), false)),
                kill("index"),
                cutOffS3("dedupe"),
                isolate("convert"),
                kill("ingest"),
                new Fault("S3 killed", round -> {
                    release.s3.close();
                    release.s3.start();
                }),
                isolate("index"),
                cutOffKafka("dedupe"),
                new Fault(
                        "broker frozen", round -> freeze(broker(round).process().pid(), LONG_ENOUGH)),
                cutOffS3("ingest"),
                freeze("index"),
                freeze("convert"));
    }

    private Broker broker(int round) {
        return release.kafka.brokers.get(round % release.kafka.brokers.size());
    }

    private Pod pod(String service, int round) {
        return release.pods(service).get(round % release.pods(service).size());
    }

    private void killBroker(Broker broker, boolean losesDisk) throws Exception {
        release.kafka.awaitInSync();
        broker.process().close();
        awaitProgress.run();
        if (losesDisk) {
            broker.loseDisk();
        }
        broker.start();
        release.kafka.awaitInSync();
    }

    private Fault kill(String service) {
        return new Fault(service + " killed", round -> {
            Pod pod = pod(service, round);
            release.dismiss(pod);
            pod.kill();
            pod.start();
            release.admit(pod);
        });
    }

    private Fault freeze(String service) {
        return new Fault(service + " frozen", round -> {
            Pod pod = pod(service, round);
            release.dismiss(pod);
            freeze(pod.process().pid(), LONG_ENOUGH);
            release.admit(pod);
        });
    }

    private static void freeze(long pid, Duration time) throws IOException {
        signal("STOP", pid);
        outlast(time);
        signal("CONT", pid);
    }

    /** The pod stays in its Service, since a probe is slow to notice. So it goes on taking requests. */
    private Fault cutOffKafka(String service) {
        return new Fault(service + " cut off from Kafka", round -> cut(pod(service, round).toKafka, LONG_ENOUGH));
    }

    private Fault cutOffS3(String service) {
        return new Fault(
                service + " cut off from S3", round -> cut(List.of(pod(service, round).toS3), LONG_ENOUGH_FOR_S3));
    }

    private Fault isolate(String service) {
        return new Fault(service + " cut off from all", round -> {
            Pod pod = pod(service, round + 1);
            release.dismiss(pod);
            cut(
                    Stream.concat(pod.toKafka.stream(), Stream.of(pod.toS3, pod.fromPeers))
                            .toList(),
                    LONG_ENOUGH);
            release.admit(pod);
        });
    }

    private static void cut(List<TcpProxy> links, Duration time) {
        links.forEach(TcpProxy::cut);
        outlast(time);
        links.forEach(TcpProxy::heal);
    }

    private static void outlast(Duration timeouts) {
        Instant until = Instant.now().plus(timeouts);
        Wait.until("the timeouts have passed", () -> Instant.now().isAfter(until));
    }

    private static void signal(String name, long pid) throws IOException {
        Run.ofProgram("sh", "-c", "kill -s \"$0\" \"$1\"", name, pid).ok();
    }
}
