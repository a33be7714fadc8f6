// Reads the daemon's OpenAPI document.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {string[]} [enum]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [oneOf]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 */
/**
 * One that is JSON has its schema under `content` instead.
 * @typedef {{name: string, in: string, description?: string, required?: boolean, schema: Schema, content?: Content, example?: unknown}} Parameter
 */
/** @typedef {Record<string, {schema: Schema, example?: Record<string, unknown>}>} Content */
/** @typedef {{$ref?: string, description?: string, content?: Content}} Reply */
/**
 * @typedef {object} Operation
 * @property {string[]} tags
 * @property {string} summary
 * @property {string} description
 * @property {Parameter[]} parameters
 * @property {{content: Content}} [requestBody]
 * @property {Record<string, Reply>} responses
 */
/**
 * @typedef {object} OpenApi
 * @property {{description: string}} info
 * @property {{name: string, description: string}[]} tags
 * @property {Record<string, Record<string, Operation>>} paths
 * @property {{schemas: Record<string, Schema>, responses: Record<string, Reply>}} components
 */
/** @typedef {Operation & {path: string, methods: string[]}} Route */

/** @param {string} reference */
export const nameIn = (reference) => reference.slice(reference.lastIndexOf("/") + 1);

/**
 * Methods that do the same on one path make one route, described by the last of them, which has the body.
 * @param {OpenApi} api
 * @returns {Route[]}
 */
export function routesOf(api) {
  return Object.entries(api.paths).flatMap(([path, operations]) =>
    [...Map.groupBy(Object.keys(operations), (method) => operations[method].summary).values()].map((methods) => ({
      ...operations[methods[methods.length - 1]],
      path,
      methods: methods.map((method) => method.toUpperCase()),
    })),
  );
}

/**
 * @param {OpenApi} api
 * @param {Schema} schema
 */
export const resolved = (api, schema) => (schema.$ref ? api.components.schemas[nameIn(schema.$ref)] : schema);

/**
 * @param {OpenApi} api
 * @param {Schema} schema
 * @returns {string}
 */
export function typeInWords(api, schema) {
  const { enum: choices, items, anyOf, oneOf = anyOf, type = "any" } = resolved(api, schema);
  if (choices) return choices.join(" | ");
  if (schema.$ref) return nameIn(schema.$ref);
  if (items) return `list of ${typeInWords(api, items)}`;
  return (oneOf?.map((each) => typeInWords(api, each)) ?? [type].flat()).join(" | ");
}

/**
 * The object that a schema describes, or is a list of.
 * @param {OpenApi} api
 * @param {Schema} schema
 * @returns {Schema | undefined}
 */
export function objectIn(api, schema) {
  const found = resolved(api, schema);
  const inner = found.items ?? found.anyOf?.[0];
  return found.properties ? found : inner && objectIn(api, inner);
}

/**
 * A route's example, with `id` as its session.
 * @param {Route} route
 * @param {string} id
 */
export function exampleOf({ path, methods, parameters, requestBody }, id) {
  const examples = Object.fromEntries(parameters.map(({ name, example }) => [name, example]));
  const body = Object.entries(requestBody?.content["application/json"].example ?? {});
  return {
    method: methods[methods.length - 1],
    path: path.slice(1).replace(/{(\w+)}/g, (_, name) => (name === "id" ? id : String(examples[name]))),
    values: Object.fromEntries(body.map(([name, value]) => [name, String(value)])),
  };
}
