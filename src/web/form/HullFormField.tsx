import type { ReactNode } from "react";
import { HULL_FORMS } from "../../ship/profile.ts";
import { titled } from "../kit/Inputs.tsx";
import { ChoiceField } from "./ChoiceField.tsx";

export function HullFormField(): ReactNode {
  return <ChoiceField path={["form"]} label="Form" options={titled(HULL_FORMS)} usually="galleon" spread />;
}
