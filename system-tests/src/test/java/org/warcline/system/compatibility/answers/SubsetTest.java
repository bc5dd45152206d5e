package org.warcline.system.compatibility.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.warcline.system.compatibility.release.Pin;
import org.yaml.snakeyaml.Yaml;

class SubsetTest {
    private static List<String> differences(String recorded, String given) {
        return Subset.differences(
                "", Pin.JSON.valueToTree(new Yaml().load(recorded)), Pin.JSON.valueToTree(new Yaml().load(given)));
    }

    @Test
    void aBuildMayAddFieldsAndAddToAnOpenList() {
        assertThat(differences("{a: [{b: 1}], c: [x, y, ...]}", "{a: [{b: 1, new: 2}], c: [y, new, x], new: 3}"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: {b: 1}}      | {a: {c: 1}} | /a/b was 1, and is gone
            {a: 1}           | {a: '1'}    | /a was 1, and is "1"
            {a: [1, 2]}      | {a: [1, 3]} | /a/1 was 2, and is 3
            {a: []}          | {a: [1]}    | /a was [], and is [1]
            {a: {}}          | {a: []}     | /a was {}, and is []
            {a: [x, y, ...]} | {a: [x, z]} | /a lacks "y"
            """)
    void anyOtherChangeIsNamed(String recorded, String given, String difference) {
        assertThat(differences(recorded, given)).containsExactly(difference);
    }
}
