package org.loopspec.js.compile;

import com.oracle.js.parser.ir.ExportNode;
import com.oracle.js.parser.ir.ImportNode;
import com.oracle.js.parser.ir.Module;
import com.oracle.truffle.api.strings.TruffleString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.loopspec.js.code.Linkage;
import org.loopspec.js.embedding.ModuleRequest;

/** Translates the parser's account of a module's imports and exports. */
final class ModuleEntries {
    private final List<Linkage.Request> requests = new ArrayList<>();
    private final List<Linkage.Entry> imports = new ArrayList<>();
    private final Map<String, String> locals = new LinkedHashMap<>();
    private final List<Linkage.Entry> reexports = new ArrayList<>();
    private final List<Integer> stars = new ArrayList<>();
    private final Set<String> linked = new HashSet<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();

    ModuleEntries(Module module) {
        for (ImportNode declaration : module.getImports()) {
            positions.putIfAbsent(declaration.getModuleSpecifier().getString(), declaration.getStart());
        }
        for (ExportNode declaration : module.getExports()) {
            if (declaration.getModuleSpecifier() != null) {
                positions.putIfAbsent(declaration.getModuleSpecifier().getString(), declaration.getStart());
            }
        }
        for (Module.ModuleRequest request : module.getRequestedModules()) {
            number(request);
        }
        for (Module.ImportEntry entry : module.getImportEntries()) {
            imports.add(entry(entry.getLocalName(), entry.getModuleRequest(), entry.getImportName()));
            linked.add(entry.getLocalName().toString());
        }
        for (Module.ExportEntry entry : module.getLocalExportEntries()) {
            locals.put(entry.getExportName().toString(), entry.getLocalName().toString());
            linked.add(entry.getLocalName().toString());
        }
        for (Module.ExportEntry entry : module.getIndirectExportEntries()) {
            reexports.add(entry(entry.getExportName(), entry.getModuleRequest(), entry.getImportName()));
        }
        for (Module.ExportEntry entry : module.getStarExportEntries()) {
            stars.add(number(entry.getModuleRequest()));
        }
    }

    private Linkage.Entry entry(TruffleString name, Module.ModuleRequest request, TruffleString imported) {
        return new Linkage.Entry(
                name.toString(), number(request), imported.equals(Module.STAR_NAME) ? null : imported.toString());
    }

    private int number(Module.ModuleRequest request) {
        String specifier = request.specifier().toString();
        Map<String, String> attributes = new TreeMap<>();
        for (Map.Entry<TruffleString, TruffleString> attribute :
                request.attributes().entrySet()) {
            attributes.put(attribute.getKey().toString(), attribute.getValue().toString());
        }
        Integer known = numbers.putIfAbsent(specifier.concat(attributes.toString()), requests.size());
        if (known != null) {
            return known;
        }
        requests.add(new Linkage.Request(
                new ModuleRequest(specifier, Map.copyOf(attributes)), positions.getOrDefault(specifier, 0)));
        return requests.size() - 1;
    }

    /** Whether a variable is shared with other modules. */
    boolean isLinked(String name) {
        return linked.contains(name);
    }

    Linkage linkage(List<Variable> captured) {
        List<String> names = new ArrayList<>();
        for (Variable variable : captured) {
            names.add(variable.name);
        }
        return new Linkage(requests, imports, locals, reexports, stars, names);
    }
}
