package org.warcline.events;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FeatureLevelTest {
    @Test
    void aMemberShowsItsLevelAlsoAsAThreadOfKafkaStreams() {
        String name = FeatureLevel.memberName("0b7e-41");
        assertThat(FeatureLevel.of(name)).isEqualTo(FeatureLevel.RECIPES);
        assertThat(FeatureLevel.of(name + "-1")).isEqualTo(FeatureLevel.RECIPES);
    }

    @Test
    void aMemberOfTheFirstReleaseHasLevelOne() {
        assertThat(FeatureLevel.of("0b7e-41")).isEqualTo(1);
        assertThat(FeatureLevel.of("0b7e-41-1")).isEqualTo(1);
    }
}
