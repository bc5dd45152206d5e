package org.warcline.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.system.fixture.Run;
import org.warcline.system.fixture.Server;
import org.warcline.warc.fixture.Minio;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

class DoctorTest {
    @Test
    void itChecksARealBucketAndBrokerAndNamesAMissingConverter(@TempDir Path data) throws IOException {
        try (Minio s3 = new Minio(data.resolve("s3"))) {
            Server.shared().newCollection().ingest(Octs.gzip(Rec.warcinfo())).ok();
            Files.writeString(
                    data.resolve("warcline.yml"),
                    s3.settings()
                            + "archive: s3://archive/web\nkafka.bootstrap-servers: '%s'\n"
                                    .formatted(Server.shared().kafka()));

            assertThat(Run.of("doctor", "--data", data).ok().out())
                    .contains(
                            "ok       conditional writes",
                            "ok       clock",
                            "warning  lifecycle rules: An upload",
                            "ok       versioning: It is off",
                            "has fewer than 3 replicas",
                            "ok       converters");

            Files.writeString(
                    data.resolve("policy.yml"),
                    "rules: [{name: sound, version: 1, from: audio/wav, to: audio/flac, command: [no-such-program, '{input}', '{output}']}]");
            assertThat(Run.of("doctor", "--data", data).expect(3).out())
                    .contains("problem  converters", "no-such-program");
        }
    }

    @Test
    void aMistypedFolderIsNotMade(@TempDir Path parent) {
        assertThat(Run.of("doctor", "--data", parent.resolve("typo")).expect(2).err())
                .contains("There is no folder");
        assertThat(parent).isEmptyDirectory();
    }
}
