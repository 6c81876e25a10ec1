// custom-elements.json, from which editors and catalogues learn the tag.

import type { ClassMember, CustomElementDeclaration, CustomElementField, Package } from "custom-elements-manifest";
import { type Attribute, attributes } from "./attributes.js";
import { type Declared, declared, EVENTS, PARTS, SLOTS } from "./members.js";

const MODULE = "dist/starwell.mjs";
const CLASS = "StarWellElement";
const TAG = "star-well";

function describe({ description, type, default: value }: Attribute) {
  return { description, type: { text: type }, default: JSON.stringify(value) };
}

function field(attribute: Attribute): CustomElementField[] {
  const { name, property } = attribute;
  if (!property) return [];
  return [{ kind: "field", name: property, attribute: name, reflects: true, ...describe(attribute) }];
}

function ownMember({ parameters, type, ...member }: Declared): ClassMember {
  if (!parameters) return { kind: "field", ...member, readonly: true, type: { text: type } };
  return {
    kind: "method",
    ...member,
    parameters: parameters.map((parameter) => ({ name: parameter.name, type: { text: parameter.type } })),
    return: { type: { text: type } },
  };
}

function element(): CustomElementDeclaration {
  return {
    kind: "class",
    name: CLASS,
    description: "A night sky in which the visitor's pointer is a small gravity well.",
    customElement: true,
    tagName: TAG,
    attributes: attributes().map((each) => ({ name: each.name, fieldName: each.property, ...describe(each) })),
    members: [...attributes().flatMap(field), ...declared().map(ownMember)],
    events: EVENTS.map((event) => ({ ...event, type: { text: "Event" } })),
    slots: SLOTS,
    cssParts: PARTS,
  };
}

export function customElementsManifest(): Package {
  const declaration = { name: CLASS, module: MODULE };
  return {
    schemaVersion: "2.1.0",
    modules: [
      {
        kind: "javascript-module",
        path: MODULE,
        declarations: [element()],
        exports: [
          { kind: "js", name: CLASS, declaration },
          { kind: "custom-element-definition", name: TAG, declaration },
        ],
      },
    ],
  };
}
