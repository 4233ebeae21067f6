package org.loopspec.node.modules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.loopspec.Refusal;
import org.loopspec.loop.Place;
import org.loopspec.runtime.engine.ProjectFiles;

/** The package.json of a folder. */
record PackageJson(Path folder, Map<String, Field> fields) {
    /** A JSON value, as far as resolution tells values apart. */
    sealed interface Field {
        record Text(String text) implements Field {}

        record Fallbacks(List<Field> fields) implements Field {}

        record Mapping(Map<String, Field> fields) implements Field {}

        /** JSON's null. */
        record Excluded() implements Field {}

        /** A number or a Boolean. */
        record Invalid(String text) implements Field {}
    }

    Path file() {
        return folder.resolve("package.json");
    }

    @Nullable
    String text(String name) {
        return fields.get(name) instanceof Field.Text field ? field.text() : null;
    }

    /** A field that is there and is not null. */
    @Nullable
    Field field(String name) {
        return fields.get(name) instanceof Field.Excluded ? null : fields.get(name);
    }

    /** The package that a file belongs to: the specification's LOOKUP_PACKAGE_SCOPE. */
    static @Nullable PackageJson around(ProjectFiles files, Path file) {
        for (Path above = file.getParent();
                above != null && files.contains(above) && !above.endsWith("node_modules");
                above = above.getParent()) {
            PackageJson found = in(files, above);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static @Nullable PackageJson in(ProjectFiles files, Path folder) {
        if (!(files.entry(folder.resolve("package.json")) instanceof ProjectFiles.Entry.File file)) {
            return null;
        }
        return new PackageJson(folder, Reader.fields(file.real(), files.text(file)));
    }

    /** Apart, so that a program without a package.json never loads the JSON library. */
    private static final class Reader {
        private static final JsonFactory JSON = new JsonFactory();

        static Map<String, Field> fields(Path file, String text) {
            try (JsonParser parser = JSON.createParser(text)) {
                return parser.nextToken() == JsonToken.START_OBJECT ? members(parser) : Map.of();
            } catch (JsonProcessingException e) {
                int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
                throw new Refusal(Refusal.Kind.SYNTAX, "this is not valid JSON", new Place(file.toString(), line));
            } catch (IOException e) {
                throw Refusal.unreadable(file, e);
            }
        }

        private static Map<String, Field> members(JsonParser parser) throws IOException {
            Map<String, Field> members = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                members.put(name, value(parser));
            }
            return members;
        }

        private static Field value(JsonParser parser) throws IOException {
            return switch (parser.currentToken()) {
                case START_OBJECT -> new Field.Mapping(members(parser));
                case START_ARRAY -> {
                    List<Field> items = new ArrayList<>();
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        items.add(value(parser));
                    }
                    yield new Field.Fallbacks(items);
                }
                case VALUE_STRING -> new Field.Text(parser.getText());
                case VALUE_NULL -> new Field.Excluded();
                default -> new Field.Invalid(parser.getText());
            };
        }
    }
}
