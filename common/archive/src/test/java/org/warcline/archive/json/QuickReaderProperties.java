package org.warcline.archive.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import org.warcline.archive.table.Original;
import org.warcline.archive.table.Replacement;
import org.warcline.archive.table.Row;
import org.warcline.warc.facts.Capture;
import org.warcline.warc.facts.Content;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.finding.Span;
import org.warcline.warc.revisit.ChunkLayout;
import org.warcline.warc.revisit.Referent;
import org.warcline.warc.revisit.Undo;

/** Whatever the shortcut does, Jackson would have done the same. */
class QuickReaderProperties {
    private static final QuickReader<Row> ROWS = QuickReader.of(Row.class);

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                Arbitraries.strings().withChars("ab\"\\\r\n\t/,:{}é").ofMaxLength(8),
                Arbitraries.strings().all().ofMaxLength(4));
    }

    private static Row row(String text, String other, long number, boolean flag) {
        Facts facts = new Facts(
                text,
                flag ? other : null,
                null,
                other,
                null,
                flag ? List.of(text, other) : null,
                null,
                null,
                new Capture(text, other, "m", flag ? (int) number : null, null),
                new Content(other, number, text, null, 7, other, flag),
                null,
                null);
        Replacement revisit = new Replacement(
                new Original(text, 1, "s", "d", new Referent(other, text, "d", "g")),
                new Undo(
                        new TreeMap<>(Map.of(0, text, 12, other)),
                        3,
                        flag ? new ChunkLayout(List.of("1*a"), text) : null),
                number);
        return new Row(
                0,
                number,
                9,
                text,
                new Span(null, 1, 2, flag ? number : null),
                null,
                null,
                facts,
                flag,
                !flag,
                flag ? revisit : null,
                null,
                null);
    }

    private static Object outcome(Callable<Row> reading) throws Exception {
        try {
            return reading.call();
        } catch (IOException e) {
            return "unreadable";
        }
    }

    @Property(seed = "1")
    void rowsComeBackTheSame(
            @ForAll("texts") String text, @ForAll("texts") String other, @ForAll long number, @ForAll boolean flag)
            throws IOException {
        Row row = row(text, other, number, flag);

        byte[] json = Json.compact(row);

        assertThat(ROWS.read(json, 0, json.length)).isEqualTo(row);
    }

    @Property(seed = "2", tries = 20_000)
    void aChangedRowIsReadAsJacksonReadsIt(@ForAll int place, @ForAll @CharRange(from = ' ', to = '~') char other)
            throws Exception {
        byte[] json = Json.compact(row("a\r\n", "b", 5, true));
        json[Math.floorMod(place, json.length)] = (byte) other;

        assertThat(outcome(() -> ROWS.read(json, 0, json.length)))
                .isEqualTo(outcome(() -> Json.MAPPER.readValue(json, Row.class)));
    }

    @Example
    void anOrdinaryRowTakesTheShortcut() {
        Row row = row("WARC-Type: response\r\n", "http://example.org/é", 5, true);

        assertThat(ROWS.shortcut(new String(Json.compact(row), UTF_8))).isEqualTo(row);
    }
}
