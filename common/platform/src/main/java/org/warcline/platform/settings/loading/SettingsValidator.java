package org.warcline.platform.settings.loading;

import io.micronaut.context.BeanContext;
import io.micronaut.validation.validator.Validator;
import jakarta.validation.ConstraintViolation;
import java.nio.file.FileSystems;
import java.util.Map;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import org.warcline.api.http.HttpUrl;
import org.warcline.archive.Archive;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.platform.settings.KafkaSettings;
import org.warcline.platform.settings.Settings;

/** Checks the constraints of each setting and the rules between them, so that a mistake shows at the start. */
record SettingsValidator(SettingSources sources, BeanContext beans) {

    void validate(Settings settings) {
        Validator validator = Validator.getInstance();
        for (SettingDefinition definition : SettingDefinition.ALL) {
            if (!definition.suffix().isEmpty()) {
                continue;
            }
            for (ConstraintViolation<?> violation : validator.validateProperty(
                    beans.getBean(definition.group()), definition.component().getName())) {
                String message = violation.getMessageTemplate();
                throw sources.value(definition.key())
                        .mustBe(message.startsWith("{") ? definition.numberRange() : message);
            }
        }
        requireCollectionNames("watch.folders.", settings.watch().folders());
        requireCollectionNames("submissions.roots.", settings.submissions().roots());
        requireCollectionNames("watch.attach.", settings.watch().attach());
        settings.watch()
                .attach()
                .forEach((collection, patterns) ->
                        patterns.forEach(pattern -> requireGlob("watch.attach." + collection, pattern)));
        requireCollectionNames("adopt.roots.", settings.adopt().roots());
        checkSources("sync.sources.", settings.sync().sources());
        checkSources("sync.mirrors.", settings.sync().mirrors());
        checkKafka(settings.kafka());
        checkArchive(settings);
        new AccessValidator(sources).validate(settings);
        checkExposure(settings);
    }

    private void requireCollectionNames(String family, Map<String, ?> members) {
        for (String name : members.keySet()) {
            if (!Archive.isName(name)) {
                throw sources.value(family + name)
                        .problem("must end in a collection's name, of lower-case letters, digits, - and _");
            }
        }
    }

    private void checkSources(String family, Map<String, String> urls) {
        requireCollectionNames(family, urls);
        urls.forEach((name, url) -> {
            if (HttpUrl.of(url).isEmpty()) {
                throw sources.value(family + name)
                        .problem("must be an HTTP or HTTPS URL, with no user or password. Those go in sync.tokens");
            }
        });
    }

    private void checkKafka(KafkaSettings kafka) {
        if (kafka.sasl().user().isPresent()
                && KafkaClusterConfig.loginModule(kafka.sasl()).isEmpty()) {
            throw sources.value("kafka.sasl.mechanism")
                    .mustBe("SCRAM-SHA-512, SCRAM-SHA-256 or PLAIN. For another, use kafka.client");
        }
        // This reads the file of certificates.
        KafkaClusterConfig.of(kafka);
    }

    private void checkArchive(Settings settings) {
        if (S3Endpoint.isLocation(settings.archive())) {
            StoreOpener.requireCredentials(settings.s3());
        } else if (settings.archive().isEmpty() || settings.archive().contains("://")) {
            throw sources.value("archive").mustBe("a folder, or a location such as s3://bucket/prefix");
        }
    }

    private static void checkExposure(Settings settings) {
        if (settings.index().replicas() > 1 && Set.of("0.0.0.0", "::", "[::]").contains(settings.advertisedHost())) {
            throw new SettingsException(
                    "index.advertised-host is not set. The other replicas need a name or an address at which they reach this one.");
        }
        boolean hasNames = !settings.access().clients().isEmpty()
                || settings.oidc().issuer().isPresent();
        if (settings.tokens().write().isSet()) {
            return;
        }
        if (!hasNames && (settings.restrictsAccess() || !HttpUrl.isLoopback(settings.host()))) {
            throw new SettingsException(
                    "tokens.write is not set. It is needed beside another token or an access point, and on any address but loopback, unless there are access.clients or oidc.issuer.");
        }
        if (hasNames && settings.index().replicas() > 1) {
            throw new SettingsException(
                    "tokens.write is not set. The replicas of index-service need it between themselves.");
        }
    }

    private static void requireGlob(String setting, String pattern) {
        try {
            var unused = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
        } catch (PatternSyntaxException e) {
            throw new SettingsException(
                    "%s has the pattern \"%s\", which cannot be read: %s. Use * for any part of a name."
                            .formatted(setting, pattern, e.getDescription()));
        }
    }
}
