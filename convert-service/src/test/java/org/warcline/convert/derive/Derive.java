package org.warcline.convert.derive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.warcline.archive.json.Json;
import org.warcline.archive.table.Row;
import org.warcline.convert.metadata.PayloadDescription;
import org.warcline.convert.policy.ConversionLimits;
import org.warcline.convert.policy.PolicyReader;
import org.warcline.convert.workers.WorkerConfig;
import org.warcline.convert.workers.WorkerPool;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.finding.Span;
import org.warcline.warc.fixture.Found;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

/** Derives from single records, with a real worker process that the tests share. */
record Derive(List<WarcRecord> records) {
    static final String URL = "http://example.org/dir/page";
    static final ConversionLimits LIMITS = new ConversionLimits(120_000, 256 << 20, 20 << 20);
    private static final Path SCRATCH = Project.ROOT.resolve("convert-service/target/scratch");
    private static final WorkerPool POOL =
            new WorkerPool(new WorkerConfig(1, LIMITS, SCRATCH.resolve("workers"), null, null), Clock.systemUTC());

    /** From a body that its server gave no type. */
    static Derive body(String body) throws IOException {
        return from(served("application/octet-stream", body));
    }

    static Derive from(Rec record) throws IOException {
        return from(record, "");
    }

    static Derive from(Rec record, String policy) throws IOException {
        List<WarcRecord> records = new ArrayList<>();
        try (DerivedFileWriter derivation = writer(POOL, policy)) {
            derivation.derive(
                    row(3, record),
                    parsed(record),
                    null,
                    made -> records.add(
                            new WarcRecord(made.header(), Bytes.of(made.block().toArray()))));
        }
        return new Derive(records);
    }

    static DerivedFileWriter writer(WorkerPool pool, String policy) {
        return new DerivedFileWriter(
                pool,
                PolicyReader.read(Path.of("policy.yml"), Octs.bytes(policy), LIMITS),
                "submission",
                1,
                "<urn:warcinfo>",
                new Scratch(SCRATCH),
                Clock.systemUTC());
    }

    static Row row(long ordinal, Rec record) throws IOException {
        return new Row(
                ordinal,
                0,
                0,
                "",
                new Span(null, 0, 0, null),
                null,
                null,
                Found.factsOf(record),
                false,
                false,
                null,
                null,
                null);
    }

    static WarcRecord parsed(Rec record) throws IOException {
        return WarcRecord.parse(Bytes.of(Octs.bytes(record.text())));
    }

    static Rec served(String type, String body) {
        return Rec.response(URL, "HTTP/1.1 200 OK\r\nContent-Type: " + type + "\r\n\r\n", body);
    }

    List<WarcRecord> conversions() {
        return records.subList(0, records.size() - 1);
    }

    JsonNode description() throws IOException {
        return Json.MAPPER.readTree(records.get(records.size() - 1).block().toArray());
    }

    PayloadDescription parsedDescription() throws IOException {
        return Json.MAPPER.treeToValue(description(), PayloadDescription.class);
    }

    List<String> failures() throws IOException {
        return description().findValuesAsText("cause");
    }

    String text() throws IOException {
        assertThat(failures()).isEmpty();
        assertThat(conversions()).hasSize(1);
        return new String(records.get(0).block().toArray(), UTF_8);
    }

    List<BufferedImage> pictures() throws IOException {
        assertThat(failures()).isEmpty();
        List<BufferedImage> pictures = new ArrayList<>();
        for (WarcRecord conversion : conversions()) {
            assertThat(conversion.header().first("content-type")).isEqualTo("image/png");
            pictures.add(ImageIO.read(conversion.block().stream()));
        }
        return pictures;
    }

    static String picture(String format, BufferedImage... pages) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            if (pages.length == 1) {
                writer.write(pages[0]);
            } else {
                writer.prepareWriteSequence(null);
                for (BufferedImage page : pages) {
                    writer.writeToSequence(new IIOImage(page, null, null), null);
                }
                writer.endWriteSequence();
            }
        }
        return Octs.text(bytes.toByteArray());
    }
}
