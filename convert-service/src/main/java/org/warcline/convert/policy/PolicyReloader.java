package org.warcline.convert.policy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.SettingsException;
import org.warcline.platform.settings.loading.UserFile;

/** Follows the operator's policy file, so that a changed one needs no restart. */
public final class PolicyReloader {
    private static final Logger LOG = LoggerFactory.getLogger(PolicyReloader.class);

    private final Path file;
    private final boolean required;
    private final ConversionLimits limits;
    private byte @Nullable [] lastRead;
    private @Nullable ConversionPolicy policy;
    private String reported = "";

    /** @throws SettingsException if the policy is wrong */
    public PolicyReloader(Settings settings) {
        Optional<Path> named = settings.convert().policy();
        this.file = named.orElse(settings.data().resolve("policy.yml"));
        this.required = named.isPresent();
        this.limits = ConversionLimits.of(settings);
        if (required || Files.exists(file)) {
            current();
        }
    }

    /** @throws SettingsException if the file is wrong as it stands */
    public synchronized ConversionPolicy current() {
        byte[] bytes = required || Files.exists(file) ? UserFile.read(file) : new byte[0];
        if (policy == null || !Arrays.equals(bytes, lastRead)) {
            policy = PolicyReader.read(file, bytes, limits);
            lastRead = bytes;
            reported = "";
        }
        return policy;
    }

    /** For work that nobody is waiting to hear about: a file that is being edited must not stop it. */
    public synchronized ConversionPolicy lastGood() {
        try {
            return current();
        } catch (SettingsException e) {
            if (policy == null) {
                throw e;
            }
            if (!reported.equals(e.getMessage())) {
                reported = String.valueOf(e.getMessage());
                LOG.warn("{} Until then, the policy stays as it was.", reported);
            }
            return policy;
        }
    }
}
