// The block's panels in the sidebar.

import type { ReactElement } from "react";
import { CHOICES, type Choice, chosen } from "../../shared/choices.js";
import type { Name } from "../../shared/read.js";
import { changesFor, presetOf } from "./choices.js";
import { entries, type Options, problemWith, unset } from "./options.js";

const { PanelColorSettings } = wp.blockEditor;
const { Button, PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;
const { useState } = wp.element;
const { __ } = wp.i18n;

const LOOK = { __next40pxDefaultSize: true, __nextHasNoMarginBottom: true };

const COLORS: [Name, string][] = [
  ["star-color", __("Stars", "starwell")],
  ["meteor-color", __("Meteors", "starwell")],
  ["background", __("Night", "starwell")],
];

const CONTROLLED: Name[] = ["preset", "seed", "figure", "secret", ...COLORS.map(([name]) => name)];

interface Props {
  options: Options;
  change(some: Options): void;
}

export function SkyPanel({ options, change }: Props): ReactElement {
  const choosing = (kind: Choice) => ({
    ...LOOK,
    value: chosen(presetOf(options), kind),
    options: CHOICES[kind].map((name) => ({ label: name, value: name })),
    onChange: (choice: string) => change(changesFor(options, kind, choice)),
  });
  return (
    <PanelBody title={__("Sky", "starwell")}>
      <SelectControl {...choosing("sky")} label={__("The sky", "starwell")} />
      <SelectControl
        {...choosing("weight")}
        label={__("The weight of the well", "starwell")}
        help={problemWith("preset", options.preset)}
      />
      <TextControl
        {...LOOK}
        label={__("Seed", "starwell")}
        help={problemWith("seed", options.seed) ?? __("With no seed, each visit gets a new sky.", "starwell")}
        inputMode="numeric"
        value={options.seed ?? ""}
        onChange={(seed) => change({ seed: seed || undefined })}
      />
      <TextareaControl
        __nextHasNoMarginBottom
        rows={2}
        label={__("Figure", "starwell")}
        help={
          problemWith("figure", options.figure) ??
          __(
            "A name or a few words, in stars. They take the colour of the meteors. Enter starts a new line.",
            "starwell",
          )
        }
        value={options.figure ?? ""}
        onChange={(figure) => change({ figure: figure || undefined })}
      />
      <ToggleControl
        __nextHasNoMarginBottom
        label={__("Secret", "starwell")}
        help={__("The figure shows only where a reader comes close.", "starwell")}
        checked={options.secret !== undefined}
        onChange={(isOn) => change({ secret: isOn ? "" : undefined })}
      />
    </PanelBody>
  );
}

export function ColorPanel({ options, change }: Props): ReactElement {
  return (
    <PanelColorSettings
      title={__("Colours", "starwell")}
      enableAlpha
      colorSettings={COLORS.map(([name, label]) => ({
        label,
        value: options[name],
        onChange: (color) => change({ [name]: color }),
      }))}
    />
  );
}

/** Takes a link, and shows the options that no other panel does. */
export function LinkPanel({ options, change, takeLink }: Props & { takeLink(text: string): void }): ReactElement {
  const [typed, setTyped] = useState("");
  const others = entries(options).filter(([name]) => !CONTROLLED.includes(name));
  const removeOthers = (): void => change(unset(others.map(([name]) => name)));
  return (
    <PanelBody title={__("More options", "starwell")}>
      <TextControl
        {...LOOK}
        label={__("Playground link", "starwell")}
        help={__("Tune a sky in the playground, and paste its link here or on the block.", "starwell")}
        value={typed}
        onChange={setTyped}
        onKeyDown={({ key }) => {
          if (key === "Enter") takeLink(typed);
        }}
        onPaste={(event) => {
          const text = event.clipboardData.getData("text/plain");
          event.preventDefault();
          setTyped(text);
          takeLink(text);
        }}
      />
      {others.length > 0 && (
        <p>
          {others.map((option) => option.join(" ")).join(", ")}{" "}
          <Button variant="link" onClick={removeOthers}>
            {__("Remove these options", "starwell")}
          </Button>
        </p>
      )}
    </PanelBody>
  );
}
