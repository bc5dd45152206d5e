package org.warcline.convert.metadata;

import static org.assertj.core.api.Assertions.assertThat;

import com.optimaize.langdetect.profiles.LanguageProfileReader;
import org.junit.jupiter.api.Test;

class LanguageProfilesTest {
    @Test
    void theyAreThoseThatTheDetectorsOwnReaderGives() throws Exception {
        assertThat(LanguageProfiles.builtIn()).isNotEmpty().isEqualTo(new LanguageProfileReader().readAllBuiltIn());
    }
}
