package org.warcline.system.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.gzip;
import static org.warcline.warc.fixture.Octs.hex;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.plain;
import static org.warcline.warc.fixture.Octs.sha1;
import static org.warcline.warc.fixture.Octs.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.statistics.Statistics;
import org.warcline.system.fixture.Server;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;

@Tag("slow")
class RoundTripProperties {
    private static final List<String> PAYLOADS = List.of(
            "",
            "tiny",
            payload(1, 512),
            payload(2, 3000),
            "\r\n" + payload(3, 700) + "\r\n\r\n",
            Rec.response("http://inner.example/", payload(4, 600)).text());

    @Property(seed = "28500", tries = 40, shrinking = ShrinkingMode.OFF)
    void restoreGivesBackWhatWasIngested(@ForAll("crawls") List<String> files) throws IOException {
        Shelf shelf = Server.shared().newCollection();

        JsonNode totals = shelf.run(Stream.concat(
                                Stream.of("ingest", "--no-derive", "--json"),
                                shelf.save(files.toArray(String[]::new)).stream())
                        .toArray())
                .ok()
                .json()
                .get("totals");

        assertThat(shelf.files("originals"))
                .as("all but one gzip stream and zstd must come back through warcs/")
                .allMatch(RoundTripProperties::isOneStream);
        shelf.assertGivesBack(files.toArray(String[]::new));
        Statistics.label("has revisits").collect(totals.get("duplicates").asInt() > 0);
        Statistics.label("has revisits")
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 50));
    }

    @Provide
    Arbitrary<List<String>> crawls() {
        Arbitrary<List<Rec>> records = records().list().ofMinSize(8).ofMaxSize(30);
        return Combinators.combine(records, Arbitraries.integers().between(0, 3))
                .as((list, container) -> {
                    Rec[] all = list.toArray(Rec[]::new);
                    return switch (container) {
                        case 0 -> gzip(all);
                        case 1 -> plain(all);
                        case 2 -> gzip(plain(all));
                        default -> text(Zstd.compress(bytes(plain(all))));
                    };
                })
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    private Arbitrary<Rec> records() {
        Arbitrary<String> headerBytes = Arbitraries.strings()
                .withCharRange('\u0000', '\u00ff')
                .excludeChars('\r', '\n')
                .ofMaxLength(20);
        return Combinators.combine(Arbitraries.of(PAYLOADS), headerBytes, Arbitraries.longs())
                .as((payload, odd, seed) -> record(payload, odd, new Random(seed)));
    }

    private static Rec record(String payload, String odd, Random random) {
        boolean isChunked = random.nextInt(3) == 0;
        String body = isChunked ? chunks(payload, random) : payload;
        String lineEnd = pick(random, "\r\n", "\r\n", "\n");
        String head = String.join(
                lineEnd,
                pick(random, "HTTP/1.1 200 OK", "HTTP/2 200", "http/1.0 404 " + odd),
                "X-Odd: " + odd,
                isChunked || random.nextInt(5) == 0 ? "Transfer-Encoding: chunked" : "Age: 1",
                "",
                "");
        String url = "http://example.org/" + random.nextInt(20);
        Rec record = random.nextInt(5) == 0
                ? Rec.of("resource", url, pick(random, "text/plain", "image/png"), payload)
                : Rec.response(pick(random, url, "<" + url + ">"), head, body);
        String digest = pick(
                random,
                null,
                "sha1:" + sha1(payload),
                "sha1:" + sha1(body),
                "SHA-1:" + hex("SHA-1", payload),
                "sha256:" + hex("SHA-256", payload),
                "md5:" + hex("MD5", "false"));
        record = record.with("WARC-Payload-Digest", digest)
                .with("WARC-Block-Digest", pick(random, null, "sha1:" + sha1(record.block())))
                .with("X-Odd", pick(random, null, odd, odd + "\r\n folded"))
                .at(random.nextInt(100));
        List<String> fields = new ArrayList<>(record.fields().stream()
                .map(field -> random.nextInt(6) == 0 ? field.replaceFirst(": ", pick(random, ":", " :\t ")) : field)
                .toList());
        Collections.shuffle(fields, random);
        return new Rec(
                pick(random, "WARC/1.0", "WARC/1.1", "WARC/0.18"),
                fields,
                record.block(),
                pick(random, "\r\n", "\r\n", "\n"),
                pick(random, "\r\n\r\n", "\r\n\r\n", "\r\n\r\n", "\r\n", "\n\n", "", "\r\n\r\n\r\n"));
    }

    private static String chunks(String payload, Random random) {
        StringBuilder body = new StringBuilder();
        for (int at = 0; at < payload.length(); ) {
            int size = Math.min(payload.length() - at, pick(random, 1, 256, 256, 1 + random.nextInt(900)));
            body.append(pick(random, "%x", "%x", "%X", "%06x", "%x ", "%x;a=*").formatted(size))
                    .append("\r\n")
                    .append(payload, at, at + size)
                    .append("\r\n");
            at += size;
        }
        return body + pick(random, "0\r\n\r\n", "0\r\n\r\n", "0\r\n", "000\r\n\r\n", "0\r\nExpires: 0\r\n\r\n");
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static boolean isOneStream(Path kept) {
        try {
            String file = Octs.read(kept);
            return file.startsWith("(\u00b5/") || file.equals(gzip(Octs.uncompressed(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
