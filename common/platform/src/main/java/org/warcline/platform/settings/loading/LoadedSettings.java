package org.warcline.platform.settings.loading;

import com.google.common.base.Throwables;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.ApplicationContextBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.warcline.platform.settings.Settings;

/** Settings that have been read, bound and checked. A process loads them before it starts anything else. */
public final class LoadedSettings {

    private final SettingSources sources;
    private final Settings settings;

    private LoadedSettings(SettingSources sources) {
        this.sources = sources;
        // This context has no environment, so it starts no service.
        try (ApplicationContext context = contextBuilder().start()) {
            this.settings = context.getBean(Settings.class);
            new SettingsValidator(sources, context).validate(settings);
        } catch (RuntimeException e) {
            Throwables.throwIfInstanceOf(Throwables.getRootCause(e), SettingsException.class);
            throw e;
        }
    }

    /**
     * @param arguments by the names of their settings
     * @throws SettingsException at the first setting that is wrong, whether or not this process would use it
     */
    public static LoadedSettings load(Map<String, String> arguments, Map<String, String> environment) {
        return new LoadedSettings(SettingSources.read(arguments, environment));
    }

    /** From arguments of the form {@code --name=value}. */
    public static LoadedSettings parse(List<String> arguments, Map<String, String> environment) {
        Map<String, String> named = new LinkedHashMap<>();
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            if (!argument.startsWith("--") || equals < 0) {
                throw new SettingsException("Arguments have the form --name=value, such as --port=8080.");
            }
            named.put(argument.substring(2, equals), argument.substring(equals + 1));
        }
        return load(named, environment);
    }

    public LoadedSettings with(Map<String, String> arguments) {
        return new LoadedSettings(sources.with(arguments));
    }

    public Settings settings() {
        return settings;
    }

    /** The values that must never be shown. */
    public List<String> secrets() {
        return sources.secrets();
    }

    /** A context that has these settings, and takes no other property from the machine. */
    public ApplicationContextBuilder contextBuilder() {
        return ApplicationContext.builder()
                .deduceEnvironment(false)
                .enableDefaultPropertySources(false)
                .bootstrapEnvironment(false)
                .banner(false)
                .propertySources(sources.toPropertySource());
    }
}
