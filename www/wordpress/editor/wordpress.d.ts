// The little of WordPress's globals that the block uses. Their own types would install the whole editor.

import type React from "react";
import type { Options } from "./options.js";

type Component<Props> = React.ComponentType<React.PropsWithChildren<Props>>;

interface Field<Value> {
  label: string;
  help?: string;
  onChange(value: Value): void;
}

/** The opt-ins to WordPress's present look, without which it warns. */
interface Look {
  __next40pxDefaultSize?: boolean;
  __nextHasNoMarginBottom?: boolean;
}

declare global {
  /** Set by starwell.php. */
  const starwellPlugin: { script: string };

  /** TypeScript looks for the tags of TSX beside the function that makes them. */
  namespace wp.JSX {
    type Element = React.JSX.Element;
    type ElementType = React.JSX.ElementType;
    type ElementChildrenAttribute = React.JSX.ElementChildrenAttribute;
    type IntrinsicElements = React.JSX.IntrinsicElements;
  }

  const wp: {
    element: typeof React;
    i18n: { __(text: string, domain: "starwell"): string };
    htmlEntities: { decodeEntities(html: string): string };
    autop: { autop(text: string): string; removep(html: string): string };
    data: {
      useRegistry(): {
        select(store: "core/block-editor"): { getBlockAttributes(clientId: string): { options?: Options } };
        dispatch(store: "core/block-editor"): {
          updateBlockAttributes(clientId: string, attributes: { options: Options }): void;
          __unstableMarkLastChangeAsPersistent?(): void;
        };
      };
    };
    blocks: {
      createBlock(name: string, attributes: object): unknown;
      registerBlockType<Props>(
        block: { name: string },
        settings: { edit: Component<Props>; save(): null; transforms: { from: object[] } },
      ): void;
    };
    blockEditor: {
      useBlockProps(props: React.ComponentProps<"div">): React.ComponentProps<"div">;
      InspectorControls: Component<object>;
      PanelColorSettings: Component<{
        title: string;
        enableAlpha: boolean;
        colorSettings: (Field<string | undefined> & { value: string | undefined })[];
      }>;
    };
    components: {
      Button: Component<Look & { variant: "secondary" | "link"; onClick(): void }>;
      Notice: Component<{ status: "warning"; onRemove(): void }>;
      PanelBody: Component<{ title: string }>;
      SelectControl: Component<Look & Field<string> & { value: string; options: { label: string; value: string }[] }>;
      TextareaControl: Component<Look & Field<string> & { value: string; rows: number }>;
      TextControl: Component<Look & Field<string> & Omit<React.ComponentProps<"input">, "onChange">>;
      ToggleControl: Component<Look & Field<boolean> & { checked: boolean }>;
    };
  };
}
