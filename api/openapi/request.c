#include "api/openapi/operation.h"
#include "api/reply/values.h"
#include "api/scratch.h"

#include <string.h>

static json_t *choices_of(const Route *route, const Parameter *parameter)
{
    json_t *choices = json_array();
    for (int index = 0; parameter->choices[index]; index++)
        if (parameter->choices != format_names || format_is_offered(route->renderers, index))
            json_array_append_new(choices, json_string(parameter->choices[index]));
    return choices;
}

static json_t *schema_of(const Operation *operation, const Parameter *parameter)
{
    switch (parameter->kind) {
    case PARAMETER_SOURCE:
        return json_pack("{s:s, s:s}", "type", "string", "contentMediaType", "text/x-python");
    case PARAMETER_TEXT:
        return schema_for(operation->schemas, "string");
    case PARAMETER_FILES:
        return json_pack("{s:s, s:{s:s}}", "type", "object", "additionalProperties", "type", "string");
    case PARAMETER_CHOICE:
        return json_pack("{s:s, s:o}", "type", "string", "enum", choices_of(operation->route, parameter));
    case PARAMETER_COUNT:
        return json_pack("{s:s, s:i, s:I}", "type", "integer", "minimum", 0, "maximum",
                         (json_int_t)operation->api->settings.count);
    case PARAMETER_FLAG:
        return schema_for(operation->schemas, "boolean");
    case PARAMETER_ADDRESS:
        return schema_for(operation->schemas, "Address");
    case PARAMETER_PROFILE:
        return schema_for(operation->schemas, "string");
    case PARAMETER_PROFILES:
        return json_pack("{s:s, s:{s:s}, s:i, s:i}", "type", "array", "items", "type", "string", "minItems", 1,
                         "maxItems", MOST_PROFILES);
    }
    return NULL;
}

static json_t *example_of(const Operation *operation, const char *name)
{
    return json_object_get(json_object_get(operation->entry, "example"), name);
}

static json_t *add_parameter(const Operation *operation, const char *name, const char *place, json_t *schema)
{
    json_t *entry = append_object(json_object_get(operation->description, "parameters"));
    put_text(entry, "name", name);
    put_text(entry, "in", place);
    put_text_if_any(entry, "description", prose_for(operation, "parameters", name));
    put(entry, "schema", schema);
    return entry;
}

static void add_path_parameter(const Operation *operation, const char *name)
{
    json_t *entry = add_parameter(operation, name, "path", schema_for(operation->schemas, "string"));
    put_flag(entry, "required", true);
    json_object_set(entry, "example", example_of(operation, name));
}

/* A POST can give any of them in its body instead, and its example does. */
static void add_query_parameter(const Operation *operation, const Parameter *parameter)
{
    json_t *entry = add_parameter(operation, parameter->name, "query", schema_of(operation, parameter));
    if (parameter->kind == PARAMETER_PROFILES)
        put_flag(entry, "explode", false);
    if (parameter->kind == PARAMETER_FILES) {
        put(entry, "content", json_pack("{s:{s:O}}", "application/json", "schema", json_object_get(entry, "schema")));
        json_object_del(entry, "schema");
    }
    if (operation->method == METHOD_POST)
        return;
    put_flag(entry, "required", parameter->required);
    json_object_set(entry, "example", example_of(operation, parameter->name));
}

static void add_body_parameter(const Operation *operation, json_t *body, const Parameter *parameter)
{
    json_t *schema = schema_of(operation, parameter);
    put_text_if_any(schema, "description", prose_for(operation, "parameters", parameter->name));
    put(json_object_get(body, "properties"), parameter->name, schema);
    if (parameter->required)
        json_array_append_new(json_object_get(body, "required"), json_string(parameter->name));
}

static void put_body(const Operation *operation)
{
    json_t *schema = schema_of_closed_object();
    const char *name = scratch_format("%sParameters", json_string_value(json_object_get(operation->entry, "name")));
    json_object_set(operation->schemas->expanded, name, schema);

    json_t *content = put_object(put_object(operation->description, "requestBody"), "content");
    json_t *as_json = put_object(content, "application/json");
    json_t *as_form = put_object(content, "application/x-www-form-urlencoded");
    put(as_json, "schema", schema_for(operation->schemas, name));
    put(as_form, "schema", schema_for(operation->schemas, name));
    json_object_set(as_json, "example", json_object_get(operation->entry, "example"));

    for (const Parameter *parameter = NULL; (parameter = parameter_after(operation->route, parameter));) {
        add_body_parameter(operation, schema, parameter);
        if (parameter->kind == PARAMETER_PROFILES)
            put(as_form, "encoding", json_pack("{s:{s:b}}", parameter->name, "explode", false));
        if (parameter->takes_body)
            put(content, "text/plain",
                json_pack("{s:{s:s, s:s}}", "schema", "type", "string", "description",
                          scratch_format("The parameter `%s`. Others go in the query string.", parameter->name)));
    }
}

void describe_request(const Operation *operation)
{
    const Route *route = operation->route;
    put_array(operation->description, "parameters");
    if (strchr(route->path, '*'))
        add_path_parameter(operation, "id");
    if (strchr(route->path, '{'))
        add_path_parameter(operation, "path");
    if (!json_object_get(operation->entry, "answer"))
        return;
    for (const Parameter *parameter = NULL; (parameter = parameter_after(route, parameter));)
        add_query_parameter(operation, parameter);
    if (operation->method == METHOD_POST && route->parameters)
        put_body(operation);
}
