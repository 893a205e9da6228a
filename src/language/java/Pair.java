package javafx.util;

import java.util.AbstractMap;

/** LeetCode offers JavaFX's pair, which a plain JDK lacks. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
