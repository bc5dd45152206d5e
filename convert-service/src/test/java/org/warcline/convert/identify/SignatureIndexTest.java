package org.warcline.convert.identify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.byteseek.io.reader.ByteArrayReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;
import uk.gov.nationalarchives.droid.core.signature.droid6.InternalSignature;

class SignatureIndexTest {
    @Test
    void itRulesOutMostSignaturesAndNoneThatDroidMatches(@TempDir Path temporary) throws IOException {
        List<InternalSignature> all = PronomIdentifier.load(null).getSignatures();
        SignatureIndex index = new SignatureIndex(all);
        List<Path> files = new ArrayList<>();
        for (Path folder : Project.hasShared()
                ? List.of(Project.SAMPLES, Project.shared("corpus/legacy"), Project.shared("corpus/schemas"))
                : List.of(Project.SAMPLES)) {
            new FolderStore(folder).walk("").forEach(name -> files.add(folder.resolve(name)));
        }

        // The first frame of an MP3 file, and the first command of a LaTeX file, may come after other bytes.
        String frame = "\u00ff\u00fb\u0090d" + "\0".repeat(413);
        for (int gap : new int[] {0, 1, 1794, 1795, 1796, 4095, 4096, 4097}) {
            for (String start : List.of(frame.repeat(12), "\\documentclass{article}\n\\begin{document}")) {
                files.add(Files.write(temporary.resolve("made-" + files.size()), Octs.bytes(" ".repeat(gap) + start)));
            }
        }
        int matched = 0;
        for (Path file : files) {
            ByteReader bytes = DroidRequest.reader(new ByteArrayReader(Files.readAllBytes(file)));
            List<InternalSignature> matching = all.stream()
                    .filter(signature -> signature.matches(bytes, PronomIdentifier.SCANNED))
                    .toList();
            assertThat(index.candidates(PayloadBytes.of(file)))
                    .as("%s", file)
                    .hasSizeLessThan(all.size() / 2)
                    .containsAll(matching);
            matched += matching.size();
        }
        assertThat(matched).isPositive();
    }
}
