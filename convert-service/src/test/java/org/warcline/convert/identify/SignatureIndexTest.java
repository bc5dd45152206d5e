package org.warcline.convert.identify;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.byteseek.io.reader.ByteArrayReader;
import org.junit.jupiter.api.Test;
import org.warcline.archive.store.FolderStore;
import org.warcline.warc.fixture.Project;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;
import uk.gov.nationalarchives.droid.core.signature.droid6.InternalSignature;

class SignatureIndexTest {
    @Test
    void itRulesOutMostSignaturesAndNoneThatDroidMatches() throws IOException {
        List<InternalSignature> all = PronomIdentifier.load(null).getSignatures();
        SignatureIndex index = new SignatureIndex(all);
        List<Path> files = new ArrayList<>();
        for (Path folder : Project.hasShared()
                ? List.of(Project.SAMPLES, Project.shared("corpus/legacy"), Project.shared("corpus/schemas"))
                : List.of(Project.SAMPLES)) {
            new FolderStore(folder).walk("").forEach(name -> files.add(folder.resolve(name)));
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
