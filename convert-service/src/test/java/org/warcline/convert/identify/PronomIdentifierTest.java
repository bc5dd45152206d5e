package org.warcline.convert.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.convert.workers.WorkerConfig;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.SettingsException;
import org.warcline.warc.fixture.Octs;

class PronomIdentifierTest {
    private static final String SIGNATURES = """
            <FFSignatureFile xmlns="http://www.nationalarchives.gov.uk/pronom/SignatureFile" Version="999" DateCreated="2024-01-01T00:00:00">
            <InternalSignatureCollection><InternalSignature ID="1" Specificity="Specific"><ByteSequence Reference="BOFoffset">
            <SubSequence Position="1" SubSeqMinOffset="0" SubSeqMaxOffset="0" MinFragLength="0"><Sequence>54494445</Sequence></SubSequence>
            </ByteSequence></InternalSignature></InternalSignatureCollection>
            <FileFormatCollection><FileFormat ID="1" Name="Tide table" PUID="fmt/9999" MIMEType="application/dbf">
            <InternalSignatureID>1</InternalSignatureID></FileFormat></FileFormatCollection></FFSignatureFile>
            """;

    @Test
    void anOperatorsSignatureFileTakesThePlaceOfTheBuiltInOne(@TempDir Path folder) throws IOException {
        PronomIdentifier pronom = new PronomIdentifier(Files.writeString(folder.resolve("own.xml"), SIGNATURES), null);

        assertThat(pronom.version()).isEqualTo("V999");
        assertThat(new FormatIdentifier(pronom)
                        .identify(PayloadBytes.of(Octs.bytes("TIDE\0\1")), null)
                        .pronom())
                .containsExactly("fmt/9999");
    }

    @Test
    void aFileThatIsNoneIsRefusedAtTheStart(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("own.xml"), "<html>Not found</html>");
        Settings settings = LoadedSettings.load(
                        Map.of("data", data.toString(), "convert.signature-file", "own.xml"), Map.of())
                .settings();

        assertThatExceptionOfType(SettingsException.class)
                .isThrownBy(() -> WorkerConfig.of(settings))
                .withMessageContainingAll("own.xml", "no DROID signature file", "convert.signature-file");
    }
}
