import { type ChangeEvent, type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./Button.tsx";

interface Props extends Omit<ComponentProps<typeof Button>, "onPress"> {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onChoose: (files: [File, ...File[]]) => void;
}

export function ChooseFile({ accept, multiple, onChoose, ...button }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  function chosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const [first, ...more] = target.files ?? [];
    // Or choosing the same file again would do nothing.
    target.value = "";
    if (first) onChoose([first, ...more]);
  }
  return (
    <>
      <input ref={chooser} type="file" hidden accept={accept} multiple={multiple} onChange={chosen} />
      <Button {...button} onPress={() => chooser.current?.click()} />
    </>
  );
}
