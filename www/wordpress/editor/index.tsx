// The block `starwell/sky` in the editor. The published page is the PHP's work.

import type { ReactElement } from "react";
import block from "../plugin/block.json" with { type: "json" };
import { ColorPanel, LinkPanel, SkyPanel } from "./controls.js";
import { useEdits } from "./edits.js";
import { asLink, readLink } from "./link.js";
import { fromSaved, type Options } from "./options.js";
import { Preview } from "./preview.js";
import { fromShortcode } from "./shortcode.js";

const { InspectorControls, useBlockProps } = wp.blockEditor;
const { Notice } = wp.components;
const { useEffect, useRef, useState } = wp.element;

interface Props {
  /** PHP saves empty options as an empty list, which block.json therefore allows. */
  attributes: { options?: Options };
  clientId: string;
}

function Edit({ attributes, clientId }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [warning, setWarning] = useState<string>();
  const options = fromSaved(attributes.options);
  const { change, replace, endStep } = useEdits(clientId);

  const takeLink = (text: string): void => {
    const link = readLink(text);
    if (link.options) replace(link.options);
    setWarning(link.warning);
  };

  // Ahead of the editor, which would put the link in the block's place.
  useEffect(() => {
    const page = box.current?.ownerDocument;
    const paste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (page?.activeElement !== box.current || !asLink(text)) return;
      event.preventDefault();
      event.stopPropagation();
      takeLink(text);
    };
    page?.addEventListener("paste", paste, true);
    return () => page?.removeEventListener("paste", paste, true);
  });

  return (
    <div {...useBlockProps({ ref: box })}>
      <InspectorControls>
        <div onPointerDownCapture={endStep} onBlurCapture={endStep}>
          <SkyPanel options={options} change={change} />
          <ColorPanel options={options} change={change} />
          <LinkPanel options={options} change={change} takeLink={takeLink} />
        </div>
      </InspectorControls>
      {warning && (
        <Notice status="warning" onRemove={() => setWarning(undefined)}>
          {warning}
        </Notice>
      )}
      {/* The keys are the editor's: Backspace removes the block, and the arrows leave it. */}
      <Preview options={options} onFocus={() => box.current?.focus()} />
    </div>
  );
}

wp.blocks.registerBlockType(block, { edit: Edit, save: () => null, transforms: { from: [fromShortcode] } });
