package org.clew.engine.analysis.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.table.Table;

/** One comparison of a report, with its tables. */
record Section(Comparison comparison, List<Table> tables) {

    /** The meaning of each heading in these sections that needs one, in order of first use. */
    static SequencedMap<String, String> key(List<Section> sections) {
        SequencedMap<String, String> key = new LinkedHashMap<>();
        sections.stream()
                .flatMap(section -> section.tables().stream())
                .flatMap(table -> table.columns().stream())
                .filter(column -> !column.meaning().isEmpty())
                .forEach(column -> key.putIfAbsent(column.title(), column.meaning()));
        return key;
    }
}
