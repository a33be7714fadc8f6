// One route of the API reference: its example, parameters, answer and refusals.
import { code, make, table } from "../lib/dom.js";
import { exampleElement } from "./example.js";
import { nameIn, objectIn, resolved, typeInWords } from "./openapi.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { OpenApi, Route, Schema } from "./openapi.js" */

/**
 * Of Markdown, the document uses only code spans.
 * @param {string} [text]
 */
export const prose = (text = "") => text.split("`").map((piece, index) => (index % 2 ? code(piece) : piece));

/**
 * Its content is made when it is first opened, since a schema can hold itself.
 * @param {string} className
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
function disclosure(className, summary, content) {
  const details = make("details", { class: className }, make("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(make("div", {}, ...content())), { once: true });
  return details;
}

/**
 * @param {OpenApi} api
 * @param {{name: string, schema: Schema, description?: string, remark?: string | false}} entry
 * @returns {HTMLElement}
 */
function entryItem(api, { name, schema, description = resolved(api, schema).description, remark }) {
  const type = make("span", { class: "faint" }, typeInWords(api, schema), remark && `, ${remark}`);
  const line = [code(name), " ", type, make("span", { class: "meaning" }, prose(description))];
  const object = objectIn(api, schema);
  return make("li", {}, object ? disclosure("nested", line, () => [fieldList(api, object)]) : line);
}

/**
 * @param {OpenApi} api
 * @param {Schema} object
 */
export function fieldList(api, { properties = {}, required = [] }) {
  const items = Object.entries(properties).map(([name, schema]) =>
    entryItem(api, { name, schema, description: schema.description, remark: !required.includes(name) && "optional" }),
  );
  return make("ul", { class: "entries" }, items);
}

/**
 * @param {OpenApi} api
 * @param {Route} route
 */
function parameterSection(api, { parameters, requestBody }) {
  const body = requestBody && resolved(api, requestBody.content["application/json"].schema);
  const items = parameters.map((parameter) =>
    entryItem(api, {
      ...parameter,
      schema: parameter.content?.["application/json"].schema ?? parameter.schema,
      remark: (parameter.required || body?.required?.includes(parameter.name)) && "required",
    }),
  );
  return items.length > 0 && make("section", {}, make("h3", {}, "Parameters"), make("ul", { class: "entries" }, items));
}

/**
 * @param {OpenApi} api
 * @param {Route} route
 */
function answerSection(api, { responses }) {
  const [status, { content = {} }] = Object.entries(responses)[0];
  const object = content["application/json"] && objectIn(api, content["application/json"].schema);
  return make(
    "section",
    {},
    make("h3", {}, `Answer: ${status}`),
    make("p", { class: "faint" }, Object.keys(content).join(", ") || "No content"),
    object && fieldList(api, object),
  );
}

/**
 * @param {OpenApi} api
 * @param {Route} route
 */
function otherStatuses(api, { responses }) {
  const rows = Object.entries(responses).flatMap(([status, { $ref }]) =>
    $ref ? [[status, prose(api.components.responses[nameIn($ref)].description)]] : [],
  );
  return disclosure("nested", ["Other statuses"], () => [table("Other statuses", ["Status", "Means"], rows)]);
}

/**
 * @param {OpenApi} api
 * @param {Route} route
 */
export function routeElement(api, route) {
  const methods = route.methods.map((method) => make("span", { class: `badge ${method.toLowerCase()}` }, method));
  const summary = [methods, code(route.path), make("span", { class: "faint" }, route.summary)];
  return disclosure("card route", summary, () => [
    make("p", {}, prose(route.description)),
    exampleElement(route),
    make("div", { class: "columns" }, parameterSection(api, route), answerSection(api, route)),
    otherStatuses(api, route),
  ]);
}
