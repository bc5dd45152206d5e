package org.warcline.convert.identify;

import java.util.ArrayList;
import net.byteseek.io.reader.ByteArrayReader;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;
import java.nio.file.Files;
import org.warcline.archive.store.FolderStore;
import java.io.IOException;
import uk.gov.nationalarchives.droid.core.signature.droid6.InternalSignature;
import java.util.List;
import java.nio.file.Path;
import org.warcline.warc.fixture.Project;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class SignatureIndexTest {
    @Test
    void itRulesOutMostSignaturesAndNoneThatDroidMatches() throws IOException {
        List<InternalSignature> all = Pronom.load(null).getSignatures();
        SignatureIndex index = new SignatureIndex(all);
        List<Path> files = new ArrayList<>();
        for (Path folder : Project.hasShared() ? List.of(Project.SAMPLES, Project.shared("corpus/legacy"), Project.shared("corpus/schemas")) : List.of(Project.SAMPLES)) {
            new FolderStore(folder).walk("").forEach(name -> files.add(folder.resolve(name)));
        }

        int matched = 0;
        for (Path file : files) {
            ByteReader bytes = DroidRequest.reader(new ByteArrayReader(Files.readAllBytes(file)));
            List<InternalSignature> matching = all.stream().filter(signature -> signature.matches(bytes, Pronom.SCANNED)).toList();
            assertThat(index.candidates(Input.of(file))).as("%s", file).hasSizeLessThan(all.size() / 2).containsAll(matching);
            matched += matching.size();
        }
        assertThat(matched).isPositive();
    }
}
