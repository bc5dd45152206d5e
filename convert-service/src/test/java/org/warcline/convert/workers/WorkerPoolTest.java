package org.warcline.convert.workers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.workers.protocol.DecodedPayload;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.fixture.TestClock;

class WorkerPoolTest {
    @Test
    void aWorkerIsStoppedTenMinutesAfterItsLastPayload(@TempDir Path scratch) throws Exception {
        TestClock clock = new TestClock();
        DecodedPayload payload = new DecodedPayload(Bytes.of(new byte[1]), "", "", null, false);
        WorkerConfig config = new WorkerConfig(
                1, new ConversionLimits(60_000, 256 << 20, 1 << 20), scratch.resolve("workers"), null, null);
        try (WorkerPool pool = new WorkerPool(config, clock)) {
            WorkerProcess worker = pool.take();
            pool.giveBack(worker, payload);
            clock.advance(Duration.ofMinutes(9));
            pool.giveBack(pool.take(), payload);

            clock.advance(Duration.ofMinutes(9));
            pool.stopIdleWorkers();
            assertThat(worker.isAlive()).isTrue();

            clock.advance(Duration.ofMinutes(2));
            pool.stopIdleWorkers();
            assertThat(worker.isAlive()).isFalse();
            assertThat(config.scratch()).isEmptyDirectory();
        }
    }
}
