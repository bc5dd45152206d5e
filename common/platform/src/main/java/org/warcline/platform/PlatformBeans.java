package org.warcline.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.micronaut.context.annotation.Bean;
import io.micronaut.context.annotation.Context;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.annotation.Replaces;
import io.micronaut.context.annotation.Requires;
import io.micronaut.context.annotation.Secondary;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.warcline.archive.Archive;
import org.warcline.archive.json.Json;
import org.warcline.archive.store.Store;
import org.warcline.events.Bus;
import org.warcline.events.FeatureGate;
import org.warcline.events.FeatureLevel;
import org.warcline.events.log.KafkaChangeNotices;
import org.warcline.events.run.ClusterWatch;
import org.warcline.events.run.Component;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.settings.loading.ConfiguredExternalFiles;
import org.warcline.platform.settings.loading.KafkaClusterConfig;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.bytes.Scratch;

/** What every service is given. */
@Factory
@Requires(env = ProcessRole.SERVICE)
final class PlatformBeans {
    @Singleton
    @Secondary
    Clock clock() {
        return Clock.systemUTC();
    }

    /** Replies have the JSON that the archive's own files have. */
    @Singleton
    @Replaces(ObjectMapper.class)
    ObjectMapper objectMapper() {
        return Json.MAPPER;
    }

    @Singleton
    @Secondary
    Store store(Settings settings) {
        return StoreOpener.archive(settings);
    }

    @Singleton
    Archive archive(Store store, Settings settings, KafkaChangeNotices notices) {
        return new Archive(store, new Scratch(settings.scratch()), notices, new ConfiguredExternalFiles(settings));
    }

    /** A command's own pipeline ends too soon to gain from listening. */
    @Singleton
    KafkaChangeNotices changeNotices(Bus bus, ProcessRole role) {
        KafkaChangeNotices notices = new KafkaChangeNotices(bus);
        if (role.continuous()) {
            notices.listen();
        }
        return notices;
    }

    @Singleton
    @Bean(preDestroy = "close")
    Bus bus(Settings settings) throws IOException {
        return new Bus(
                new Bus.Config(KafkaClusterConfig.of(settings.kafka()), settings.work(), instance(settings.work())));
    }

    @Context
    Component watch(Bus bus) {
        return new ClusterWatch(bus, Duration.ofSeconds(10));
    }

    /** A replica is known by its work folder, which is what outlasts a restart. */
    private static String instance(Path work) throws IOException {
        Path file = Files.createDirectories(work).resolve("instance");
        String name = Files.exists(file) ? new String(Files.readAllBytes(file), ISO_8859_1).trim() : "";
        // Kafka refuses any other name. A new one costs no more than a rebalance.
        if (!name.matches("[A-Za-z0-9][\\w.-]{0,199}")) {
            name = UUID.randomUUID().toString();
            Files.writeString(file, name);
        }
        return name;
    }

    @Singleton
    UpgradeCheck upgradeCheck(Bus bus) {
        return new FeatureGate(bus, FeatureLevel.RECIPES)::isOpen;
    }
}
