package org.clew.engine.analysis.table;

/**
 * A column's heading.
 *
 * @param group a heading that it shares with its neighbours; may be empty
 * @param meaning a sentence for a tooltip or a key; may be empty
 */
public record Column(String group, String title, String meaning) {

    public static Column of(String title) {
        return new Column("", title, "");
    }

    /** The heading in one line. */
    public String name() {
        return group.isEmpty() ? title : group + ": " + title;
    }
}
