package org.warcline.convert.metadata;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import com.optimaize.langdetect.i18n.LdLocale;
import com.optimaize.langdetect.profiles.BuiltInLanguages;
import com.optimaize.langdetect.profiles.LanguageProfile;
import com.optimaize.langdetect.profiles.LanguageProfileBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the detector's built-in profiles as JSON. Its own reader uses regular expressions, which costs each worker a second. */
final class LanguageProfiles {
    /** @param freq how often each run of letters occurs in the language */
    record ProfileFile(Map<String, Integer> freq) {}

    private LanguageProfiles() {}

    static List<LanguageProfile> builtIn() throws IOException {
        // By default Jackson interns every key, and the profiles have a quarter of a million.
        ObjectMapper mapper = new ObjectMapper(JsonFactory.builder()
                        .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                        .build())
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        List<LanguageProfile> profiles = new ArrayList<>();
        for (LdLocale language : BuiltInLanguages.getLanguages()) {
            byte[] json = Resources.toByteArray(Resources.getResource(LanguageProfile.class, "/languages/" + language));
            LanguageProfileBuilder profile = new LanguageProfileBuilder(language);
            mapper.readValue(json, ProfileFile.class).freq().forEach(profile::addGram);
            profiles.add(profile.build());
        }
        return profiles;
    }
}
