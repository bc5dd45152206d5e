package org.warcline.convert.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.warcline.warc.fixture.Octs.bytes;
import static org.warcline.warc.fixture.Octs.payload;
import static org.warcline.warc.fixture.Octs.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.record.WarcRecord;

/** Rules with programs of their own. */
class ExternalConverterTest {
    private static final String CSS = "HTTP/1.1 200 OK\r\nContent-Type: text/css\r\n\r\n";

    private static Derive run(String fields) throws IOException {
        return Derive.from(
                Rec.response("http://example.org/$(touch x);-rf", CSS, "p { color: red }"),
                "rules:\n- {name: own, from: text/css, " + fields + "}");
    }

    @Test
    void flacEncodesASoundAndDecodesToTheSameSamples(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/flac")), "flac is not installed");
        String samples = payload(1, 16_000);
        ByteBuffer head = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
        head.put(bytes("RIFF"))
                .putInt(36 + samples.length())
                .put(bytes("WAVEfmt "))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        head.putInt(8000)
                .putInt(16_000)
                .putShort((short) 2)
                .putShort((short) 16)
                .put(bytes("data"))
                .putInt(samples.length());
        String wav = text(head.array()) + samples;

        Derive derived = Derive.from(Rec.response(Derive.URL, wav), """
                rules:
                  - name: wav-to-flac
                    from: audio/wav
                    to: audio/flac
                    command: [flac, --verify, --silent, -o, "{output}", "{input}"]
                    version-command: [flac, --version]
                """);

        assertThat(derived.failures()).isEmpty();
        WarcRecord flac = derived.conversions().get(0);
        assertThat(flac.header().first("warcline-tool")).matches("flac flac 1\\.\\d+\\.\\d+");
        Process decoder = new ProcessBuilder(
                        "flac",
                        "--decode",
                        "--stdout",
                        "--silent",
                        Files.write(folder.resolve("a.flac"), flac.block().toArray())
                                .toString())
                .start();
        assertThat(text(decoder.getInputStream().readAllBytes())).isEqualTo(wav);
    }

    @Test
    void aProgramWithoutPlaceholdersIsAFilterAndNoShellReadsItsArguments() throws IOException {
        assertThat(run("to: text/plain, command: [tr, a-z, A-Z]").text()).isEqualTo("P { COLOR: RED }");
        assertThat(run("to: text/plain, command: [echo, '$HOME; *']").text()).isEqualTo("$HOME; *\n");
    }

    @Test
    void eachFileInTheOutputFolderIsAPageInTheOrderOfItsNumber() throws IOException {
        Derive derived = run("to: text/plain, command: [split, -b, '4', '{input}', '{outdir}/page-']");

        List<String> pages = new ArrayList<>();
        for (WarcRecord page : derived.conversions()) {
            pages.add(page.block().toLatin1());
        }
        assertThat(pages).containsExactly("p { ", "colo", "r: r", "ed }");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            to: text/plain, command: [sh, -c, 'echo no such codec >&2; exit 3'] | sh ended with exit code 3: no such codec
            to: text/plain, command: ['true'] | true wrote nothing
            to: image/png, command: [cat] | cat wrote text/plain, and the rule says image/png
            to: text/plain, command: [printf, '\\377'] | printf wrote text that is not UTF-8
            to: text/plain, output-limit: 1 kB, command: ['yes'] | its result is larger than the limit of 1000 bytes
            to: text/plain, output-limit: 10, command: [cat] | its result is larger than the limit of 10 bytes
            """)
    void aResultThatIsNotWhatTheRuleSaysIsNotKept(String fields, String cause) throws IOException {
        Derive derived = run(fields);

        assertThat(derived.conversions()).isEmpty();
        assertThat(derived.failures()).containsExactly(cause);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatOutgrowsItsMemoryIsStopped() throws IOException {
        assertThat(
                        run("to: text/plain, memory-limit: 20 MiB, command: [sh, -c, 'head -c 300000000 /dev/zero | tail; sleep 100']")
                                .failures())
                .containsExactly("it needed more memory than the limit of 20 MiB");
    }

    @Test
    void aPageThatOutgrowsTheWorkersHeapCostsOneFailureAndTheNextIsConverted() throws IOException {
        assertThat(Derive.body("<html><body>" + "<p>x".repeat(4_000_000)).failures())
                .containsExactly("it needed more memory than the limit of 256 MiB");
        assertThat(Derive.body("<html><body><p>next").text()).isEqualTo("next\n");
    }
}
