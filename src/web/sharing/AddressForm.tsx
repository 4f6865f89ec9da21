import { type FormEvent, type ReactNode, useState } from "react";
import { publicAddress, readAddress } from "../../documents/link-address.ts";
import { Button } from "../kit/Button.tsx";
import { Refusal, TextInput } from "../kit/Inputs.tsx";
import { messageOf } from "../kit/toast.ts";

const ADDRESS_KEY = "keelson-public-address";

export function storedAddress(): string {
  return localStorage.getItem(ADDRESS_KEY) ?? "";
}

export function AddressForm({
  address,
  onChange,
}: {
  address: string;
  onChange: (address: string) => void;
}): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  function set(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("address")).trim();
    try {
      const clean = typed && readAddress(typed);
      localStorage.setItem(ADDRESS_KEY, clean);
      onChange(clean);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }
  return (
    <form className="share-address" onSubmit={set}>
      <TextInput
        // A fresh box once it is stored, so that the dialog does not take it for unsaved typing.
        key={address}
        label="Public address"
        name="address"
        inputMode="url"
        placeholder={publicAddress(location.href) ?? "https://example.org/keelson/"}
        defaultValue={address}
      />
      <Button type="submit">Use it</Button>
      <Refusal reason={refusal} />
      <p className="aside">
        Where your players open Keelson. To publish your own, run <code>keelson site FOLDER</code> and put that folder
        on any web host.
      </p>
    </form>
  );
}
